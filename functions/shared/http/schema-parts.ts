import * as z from 'zod';

export type Schema = z.core.$ZodType;

/** Every request asks for these, and zod's `instanceof` is slow. */
const unwrapped = new WeakMap<Schema, readonly Schema[]>();

/** The schemas that describe a value's structure, without wrappers such as `optional` and `default`. */
export function unwrap(schema: Schema): readonly Schema[] {
  const inner = unwrapped.get(schema) ?? removeWrappers(schema);
  unwrapped.set(schema, inner);
  return inner;
}

function removeWrappers(schema: Schema): readonly Schema[] {
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(unwrap);
  if (schema instanceof z.ZodLazy) return unwrap(schema.unwrap());
  // `z.preprocess` is a pipe that starts with a transform.
  if (schema instanceof z.ZodPipe)
    return unwrap(schema.in instanceof z.ZodTransform ? schema.out : schema.in);
  const { def } = schema._zod;
  return 'innerType' in def && def.innerType instanceof z.ZodType ? unwrap(def.innerType) : [schema];
}

export function fieldOf(schema: Schema, key: string): Schema[] {
  if (schema instanceof z.ZodObject) return Object.hasOwn(schema.shape, key) ? [schema.shape[key]] : [];
  if (schema instanceof z.ZodArray) return [schema.element];
  if (schema instanceof z.ZodRecord) return [schema.valueType];
  return [];
}

/** The unwrapped schemas of the field or item `key`, in any of `parents`. */
export function schemasAt(parents: readonly Schema[], key: string): Schema[] {
  return parents.flatMap((parent) => fieldOf(parent, key)).flatMap(unwrap);
}
