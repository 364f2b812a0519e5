import { attribute, type Being } from './creatures.ts';
import { type Dice, writeDice } from './dice.ts';
import { note, type Outcome, type Roll } from './happenings.ts';
import { nameOf } from './names.ts';
import { announce, type Play, playing, report, roll } from './play.ts';
import type { Check, World } from './world.ts';

export function rollDice(world: World, dice: Dice): Roll {
  const faces = Array.from({ length: dice.count }, () => roll(world, dice.sides));
  return { dice: writeDice(dice), faces, total: faces.reduce((sum, face) => sum + face, dice.modifier) };
}

export function checkInWords(check: Check): string {
  return `${check.attribute} ${check.difficulty}`;
}

export function passes(play: Play, actor: Being, check: Check): boolean {
  const { world } = play;
  const modifier = attribute(world, actor.creature, check.attribute);
  const rolled = rollDice(world, { count: 1, sides: 20, modifier });
  const passed = rolled.total >= check.difficulty;
  const sum = `d20: ${rolled.faces[0]} + ${modifier}, needing ${check.difficulty}`;
  const text = `${nameOf(world, actor)} ${passed ? 'passes' : 'fails'} a check of ${check.attribute} (${sum}).`;
  report(play, note('checked', text, { actorId: actor.id, roll: rolled, passed }), actor);
  return passed;
}

/** A roll for the table to read, by a character or, without one, by the game master. */
export function rollFreely(before: World, rollerId: number | null, dice: Dice): Outcome {
  return playing(before, (play) => {
    const { world } = play;
    const rolled = rollDice(world, dice);
    const self = world.entities.find(({ id }) => id === rollerId);
    const who = self ? nameOf(world, self) : 'The game master';
    const text = `${who} rolls ${rolled.dice}: ${rolled.total} (${rolled.faces.join(', ')}).`;
    announce(play, note('rolled', text, { actorId: self?.id ?? null, roll: rolled }));
  });
}
