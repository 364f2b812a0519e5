// Generated from the migrations by `npm run schema`. Do not edit.
// biome-ignore-all format: generated

import type { ColumnType } from "kysely";

export type ArrayType<T> = ArrayTypeImpl<T> extends (infer U)[]
  ? U[]
  : ArrayTypeImpl<T>;

export type ArrayTypeImpl<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S[], I[], U[]>
  : T[];

export type DominoSearchMode = "all" | "longest";

export type Generated<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S, I | undefined, U>
  : ColumnType<T, T | undefined, T>;

export type Json = JsonValue;

export type JsonArray = JsonValue[];

export type JsonObject = {
  [x: string]: JsonValue | undefined;
};

export type JsonPrimitive = boolean | number | string | null;

export type JsonValue = JsonArray | JsonObject | JsonPrimitive;

export type PlatformFriendshipState = "friends" | "received" | "sent";

export type PlatformMatchKind = "multiplayer" | "single";

export type PlatformMatchState = "finished" | "in_progress" | "to_be_started" | "waiting_for_players";

export type PlatformPlayerState = "active" | "banned" | "inactive";

export type RpgDialogStatus = "available" | "not_available" | "used";

export interface DominoChains {
  mode: DominoSearchMode;
  pips: number[];
  position: number;
  setId: number;
}

export interface DominoDailyStorage {
  bucket: number;
  bytes: number;
  day: string;
}

export interface DominoResults {
  countsByLength: Json | null;
  hasUnstoredChains: boolean;
  longestLength: number;
  mode: DominoSearchMode;
  setId: number;
  total: string | null;
}

export interface DominoSearches {
  createdAt: Generated<Date>;
  id: Generated<number>;
  mode: DominoSearchMode;
  setId: number;
}

export interface DominoSets {
  createdAt: Generated<Date>;
  id: Generated<number>;
  lastUsedAt: Generated<Date>;
  maxPips: number;
  tiles: Json;
}

export interface PlatformApiKeys {
  createdAt: Generated<Date>;
  hash: string;
  id: Generated<number>;
  name: string;
  revokedAt: Date | null;
  scopes: string[];
}

export interface PlatformAuditEntries {
  action: string;
  at: Generated<Date>;
  details: Json;
  id: Generated<number>;
  keyId: number;
  playerId: number | null;
}

export interface PlatformBadgeBackfills {
  afterPlayerId: Generated<number>;
  badgeId: number;
}

export interface PlatformBadgePayments {
  badgeId: number;
  playerId: number;
}

export interface PlatformBadges {
  counter: string | null;
  gameId: number;
  grants: Generated<Json>;
  id: Generated<number>;
  imageUrl: string;
  name: string;
  nameKey: string;
  threshold: number;
  version: Generated<number>;
}

export interface PlatformBalances {
  amount: number;
  gameId: number;
  playerId: number;
  resource: string;
}

export interface PlatformBlocks {
  blockedAt: Generated<Date>;
  otherId: number;
  playerId: number;
}

export interface PlatformBoardEntries {
  achievedAt: Date;
  arrival: Generated<number>;
  boardId: number;
  details: Json | null;
  hasHistory: boolean;
  period: string;
  periodKey: number;
  playerId: number;
  regionId: number | null;
  sortKey: number;
  value: string;
}

export interface PlatformBoards {
  clientScores: boolean;
  createdAt: Generated<Date>;
  decimals: number;
  fromMatches: boolean;
  gameId: number | null;
  id: Generated<number>;
  isPublic: boolean;
  keep: string;
  key: string;
  maxScore: string | null;
  minScore: string | null;
  name: string;
  periods: string[];
  rewards: Json;
  sortOrder: string;
  timeZone: string;
}

export interface PlatformBoardScores {
  achievedAt: Date;
  arrival: number;
  boardId: number;
  details: Json | null;
  matchId: number | null;
  period: string;
  periodKey: number;
  playerId: number;
  score: string;
}

export interface PlatformClosedPeriods {
  boardId: number;
  endsAt: Date;
  id: Generated<number>;
  isSettled: Generated<boolean>;
  lastArrival: number | null;
  lastRank: number | null;
  lastSortKey: number | null;
  period: string;
  periodKey: number;
  playersRanked: Generated<number>;
  rewards: Json;
  startsAt: Date;
}

export interface PlatformConversationDepartures {
  conversationId: number;
  playerId: number;
}

export interface PlatformConversationMembers {
  conversationId: number;
  invitedBy: number | null;
  keptName: string | null;
  playerId: number;
  readNumber: Generated<number>;
}

export interface PlatformConversations {
  createdAt: Generated<Date>;
  creatorId: number | null;
  id: Generated<number>;
  lastMessageNumber: Generated<number>;
  name: string;
}

export interface PlatformDayChanges {
  amount: Generated<string>;
  currency: string | null;
  day: string;
  gameId: number;
  id: Generated<number>;
  matches: Generated<number>;
  newPlayers: Generated<number>;
  players: Generated<number>;
  purchases: Generated<number>;
  returnedInAWeek: Generated<number>;
  returnedNextDay: Generated<number>;
}

export interface PlatformDeletedSaves {
  bucket: number;
  gameId: number;
  playerId: number;
  version: number;
}

export interface PlatformDisplayNameKeys {
  key: string;
  playerId: number;
}

export interface PlatformErasedPlayerDays {
  day: string;
  gameId: number;
  newPlayers: number;
  players: number;
  returnedInAWeek: number;
  returnedNextDay: number;
}

export interface PlatformEventSubscriptions {
  id: Generated<number>;
  types: string[];
}

export interface PlatformFriendships {
  otherId: number;
  playerId: number;
  state: PlatformFriendshipState;
}

export interface PlatformGameConfigs {
  bytes: Buffer;
  gameId: number;
  version: Generated<number>;
}

export interface PlatformGameDays {
  awaitsRebuild: Generated<boolean>;
  day: string;
  gameId: number;
  matches: number;
  newPlayers: number;
  players: number;
  returnedInAWeek: number;
  returnedNextDay: number;
}

export interface PlatformGameDaySales {
  amount: string;
  currency: string;
  day: string;
  gameId: number;
  purchases: number;
}

export interface PlatformGames {
  abandonAfterHours: number | null;
  clientMatches: Generated<boolean>;
  clientScores: Generated<boolean>;
  createdAt: Generated<Date>;
  id: Generated<number>;
  lastMatchNumber: Generated<number>;
  name: string;
  nameKey: string;
  rated: Generated<boolean>;
  reference: string;
  requiresPurchase: Generated<boolean>;
  turnSeconds: number | null;
  url: string;
}

export interface PlatformGameStatistics {
  computedAt: Generated<Date>;
  gameId: number;
  matches: number;
  players: number;
  points: number;
}

export interface PlatformIdempotencyKeys {
  bodyHash: string;
  createdAt: Generated<Date>;
  keyHash: string;
  resourceId: number;
}

export interface PlatformIdentities {
  linkedAt: Generated<Date>;
  playerId: number;
  provider: string;
  subject: string | null;
  subjectKey: string;
}

export interface PlatformLiveConnections {
  connectedAt: Generated<Date>;
  id: string;
  playerId: number;
  sessionId: number;
}

export interface PlatformLiveTickets {
  expiresAt: Generated<Date>;
  hash: string;
  sessionId: number;
}

export interface PlatformMatchDays {
  day: string;
  gameId: number;
  number: number;
}

export interface PlatformMatches {
  claimedAt: Date | null;
  claimedByKeyId: number | null;
  connection: string | null;
  createdAt: Generated<Date>;
  difficulty: number | null;
  endedAt: Date | null;
  gameId: number;
  id: Generated<number>;
  isPrivate: Generated<boolean>;
  kind: PlatformMatchKind;
  maxPlayers: number;
  mode: string | null;
  number: number;
  regionId: number;
  startedAt: Date | null;
  state: PlatformMatchState;
  voidedAt: Date | null;
}

export interface PlatformMatchPlayers {
  hasForfeited: Generated<boolean>;
  matchId: number;
  playerId: number;
  regionId: number;
  removalsBefore: Generated<number>;
  score: number | null;
  seat: number;
  team: number | null;
}

export interface PlatformMessages {
  conversationId: number;
  deletedAt: Date | null;
  number: number;
  senderId: number | null;
  sentAt: Date;
  text: string | null;
}

export interface PlatformOffers {
  endsAt: Date | null;
  gameId: number;
  grants: Json;
  key: string;
  limitPer: string;
  maxUses: number | null;
  name: string;
  price: Json;
  startsAt: Date | null;
}

export interface PlatformOfferUses {
  gameId: number;
  lastUsedAt: Date;
  offer: string;
  playerId: number;
  thatDay: number;
  thatWeek: number;
  total: number;
}

export interface PlatformOutbox {
  attempts: Generated<number>;
  createdAt: Generated<Date>;
  data: Json;
  id: Generated<number>;
  lastAttemptAt: Date | null;
  lastError: string | null;
  lastStatus: number | null;
  messageId: Generated<string>;
  nextAttemptAt: Generated<Date | null>;
  playerIds: ArrayType<number>;
  subscriptionId: number;
  type: string;
  urgentUntil: Generated<Date | null>;
}

export interface PlatformPaidRewards {
  closedPeriodId: number;
  playerId: number;
  rank: number;
}

export interface PlatformParties {
  code: string;
  expiresAt: Date;
  id: Generated<number>;
}

export interface PlatformPartyMembers {
  partyId: number;
  place: number;
  playerId: number;
}

export interface PlatformPasswordResets {
  codeHash: string;
  expiresAt: Date;
  mailed: boolean;
  playerId: number;
}

export interface PlatformPlayerBadges {
  awardedAt: Generated<Date>;
  badgeId: number;
  playerId: number;
  revokedAt: Date | null;
}

export interface PlatformPlayerDays {
  day: string;
  gameId: number;
  hasOtherPlay: boolean;
  matches: number;
  playerId: number;
}

export interface PlatformPlayerGames {
  best: number | null;
  boardRegionId: number | null;
  gameId: number;
  matches: number;
  playerId: number;
  points: number;
  rating: number | null;
  ratingMu: number | null;
  ratingSigma: number | null;
}

export interface PlatformPlayers {
  createdAt: Generated<Date>;
  displayName: string | null;
  email: string | null;
  emailKey: string | null;
  erasedAt: Date | null;
  id: Generated<number>;
  passwordHash: string | null;
  regionId: number;
  state: Generated<PlatformPlayerState>;
  stateChangedAt: Generated<Date>;
  stateReason: string | null;
  username: string | null;
  usernameKey: string | null;
}

export interface PlatformPlayerStatistics {
  computedAt: Generated<Date>;
  games: number;
  matches: number;
  playerId: number;
  points: number;
}

export interface PlatformProviders {
  authority: string;
  kind: string;
  name: string;
  settings: Json | null;
}

export interface PlatformPurchaseDays {
  day: string;
  gameId: number;
  purchaseId: number;
}

export interface PlatformPurchases {
  currency: string;
  gameId: number;
  id: Generated<number>;
  playerId: number;
  price: string;
  purchasedAt: Generated<Date>;
  refundedAt: Date | null;
}

export interface PlatformQueueTickets {
  expiresAt: Date;
  gameId: number;
  matchId: number | null;
  minSize: number | null;
  mode: string | null;
  partyId: number | null;
  partySeats: number | null;
  playerId: number;
  queuedAt: Date;
  rating: number;
  regionId: number;
  size: number;
  teams: number | null;
}

export interface PlatformQuotaUsage {
  otherId: number;
  playerId: number;
  quota: string;
  resetsAt: Date;
  used: number;
}

export interface PlatformRankBlocks {
  listId: number;
  players: number | null;
  sortKey: number;
  tieKey: number;
}

export interface PlatformRankChanges {
  change: number;
  id: Generated<number>;
  listId: number;
  sortKey: number;
  tieKey: number;
}

export interface PlatformRankLists {
  id: Generated<number>;
  ownerId: number;
  period: string;
  periodKey: number;
  regionId: number;
  source: string;
}

export interface PlatformRefreshTokens {
  expiresAt: Date;
  hash: string;
  sessionId: number;
  usedAt: Date | null;
}

export interface PlatformRegions {
  id: Generated<number>;
  name: string;
  nameKey: string;
}

export interface PlatformRegistrationCounts {
  addressHash: string;
  hourStartedAt: Generated<Date>;
  registrations: Generated<number>;
}

export interface PlatformReportedResults {
  matchId: number;
  playerId: number;
  reportedAt: Generated<Date>;
  scores: Json;
  turnNumber: number;
}

export interface PlatformReports {
  closedAt: Date | null;
  conversationId: number | null;
  createdAt: Generated<Date>;
  evidence: string | null;
  gameId: number | null;
  id: Generated<number>;
  matchNumber: number | null;
  messageNumber: number | null;
  note: string | null;
  playerId: number;
  reason: string;
  reporterId: number | null;
  state: Generated<string>;
}

export interface PlatformResources {
  clientGrantsPerDay: number;
  deletedAt: Date | null;
  gameId: number;
  key: string;
  kind: string;
  max: number | null;
  name: string;
}

export interface PlatformResultRemovals {
  gameId: number;
  playerId: number;
  removals: Generated<number>;
  removedAt: Generated<Date>;
}

export interface PlatformSanctionedSignIns {
  hash: string;
  playerId: number;
  provider: string;
}

export interface PlatformSanctions {
  endsAt: Date | null;
  id: Generated<number>;
  isOpen: Generated<boolean>;
  kind: string;
  liftedAt: Date | null;
  playerId: number;
  reason: string | null;
  startsAt: Date;
}

export interface PlatformSavePieces {
  bytes: Buffer;
  contentType: string;
  number: number;
  playerId: number;
  saveId: number;
  version: number;
}

export interface PlatformSaves {
  contentType: string;
  gameId: number;
  id: Generated<number>;
  key: string;
  locked: boolean;
  playerId: number;
  public: boolean;
  size: number;
  updatedAt: Date;
  version: number;
}

export interface PlatformSeasonRatings {
  boardRegionId: number | null;
  playerId: number;
  rating: number;
  seasonId: number;
}

export interface PlatformSeasons {
  endsAt: Date;
  gameId: number;
  id: Generated<number>;
  name: string;
  startsAt: Date;
}

export interface PlatformSessions {
  endedAt: Date | null;
  expiresAt: Date;
  id: Generated<number>;
  playerId: number;
}

export interface PlatformSignInFailures {
  failedAt: Generated<Date>;
  id: Generated<number>;
  source: string;
}

export interface PlatformSigningSecret {
  location: string | null;
  previousSecret: string | null;
  secret: Generated<string>;
  singleton: Generated<boolean>;
}

export interface PlatformStatisticsChanges {
  gameId: number;
  id: Generated<number>;
  matches: number;
  playerId: number;
  players: number;
  points: number;
}

export interface PlatformStatisticsRebuild {
  afterPlayerId: Generated<number>;
  singleton: Generated<boolean>;
}

export interface PlatformStatisticsRebuildSums {
  gameId: number;
  matches: number;
  players: number;
  points: number;
}

export interface PlatformStoredAnswers {
  answer: Json;
  bodyHash: string;
  createdAt: Generated<Date>;
  keyHash: string;
  namedPlayerIds: ArrayType<number> | null;
  playerId: number | null;
}

export interface PlatformTransactions {
  changes: Json;
  createdAt: Generated<Date>;
  gameId: number;
  id: Generated<number>;
  offer: string | null;
  playerId: number;
  reason: string | null;
  source: string;
}

export interface PlatformTurns {
  data: string;
  matchId: number;
  number: number;
  playerId: number;
  takenAt: Date;
}

export interface PlatformTurnStates {
  awaitsKey: Generated<boolean>;
  deadline: Date | null;
  disputedAt: Date | null;
  endedBy: string | null;
  matchId: number;
  number: Generated<number>;
  playedAt: Generated<Date>;
  playerId: number | null;
}

export interface PlatformWebhooks {
  createdAt: Generated<Date>;
  failingSince: Date | null;
  id: number;
  lastError: string | null;
  lease: string | null;
  leasedUntil: Date | null;
  paused: boolean;
  previousSecret: string | null;
  previousSecretUntil: Date | null;
  retryAt: Date | null;
  secret: string;
  url: string;
}

export interface RpgAnswer {
  body: string;
  bodyHash: string;
  createdAt: Generated<Date>;
  idGame: number;
  keyHash: string;
}

export interface RpgCampaign {
  createdAt: Generated<Date>;
  idCampaign: Generated<number>;
  name: string;
}

export interface RpgCampaignItem {
  definition: Json;
  idCampaign: number;
  position: number;
}

export interface RpgCampaignPart {
  content: string;
  idCampaign: number;
  position: number;
}

export interface RpgCampaignSkill {
  definition: Json;
  idCampaign: number;
  position: number;
}

export interface RpgCreature {
  actionPoints: number;
  attackAttribute: string;
  charisma: number;
  dexterity: number;
  experience: Generated<number>;
  hp: number;
  idCreature: Generated<number>;
  idEntity: number;
  idGame: number;
  initiative: number;
  intelligence: number;
  lastSightingX: number | null;
  lastSightingY: number | null;
  level: number;
  maxActionPoints: number;
  maxHp: number;
  money: number;
  perception: number;
  role: string;
  strength: number;
  stun: Generated<number>;
}

export interface RpgCreatureItem {
  amount: number;
  idCreature: number;
  idCreatureItem: Generated<number>;
  idItem: number;
}

export interface RpgDialog {
  content: string;
  details: Generated<Json>;
  idDialog: Generated<number>;
  idGame: number;
  idListener: number | null;
  idSpeaker: number;
  status: RpgDialogStatus;
}

export interface RpgDiscordGame {
  calledAt: Generated<Date>;
  chosenCampaign: number | null;
  idGame: number;
  idServer: string;
  toldCall: Generated<string>;
  toldEntry: Generated<number>;
  toldVersion: Generated<number>;
}

export interface RpgEntity {
  details: Generated<Json>;
  idEntity: Generated<number>;
  idGame: number;
  name: string;
  solid: Generated<boolean>;
  sprite: string | null;
  x: number;
  y: number;
}

export interface RpgEntitySkill {
  idEntity: number;
  idEntitySkill: Generated<number>;
  idSkill: number;
  readyInRound: Generated<number>;
}

export interface RpgEquipment {
  accessory: number | null;
  boots: number | null;
  chest: number | null;
  helmet: number | null;
  idCreature: number;
  idEquipment: Generated<number>;
  leftHand: number | null;
  legArmor: number | null;
  rightHand: number | null;
}

export interface RpgEvent {
  content: string;
  details: Generated<Json>;
  fired: Generated<boolean>;
  idEvent: Generated<number>;
  idGame: number;
  range: number;
  status: string;
  wins: Generated<boolean>;
  x: number;
  y: number;
}

export interface RpgExtendedCampaign {
  idCampaign: number;
}

export interface RpgGame {
  createdAt: Generated<Date>;
  details: Generated<Json>;
  ending: string | null;
  extended: Generated<boolean>;
  finishedAt: Date | null;
  gameState: Generated<string>;
  idCampaign: number | null;
  idChannel: number | null;
  idGame: Generated<number>;
  idHost: number;
  map: Generated<string[]>;
  resumesAs: string | null;
  rolls: Generated<number>;
  round: Generated<number>;
  seed: Generated<string>;
  startX: Generated<number>;
  startY: Generated<number>;
  token: string;
  turns: Generated<ArrayType<number>>;
  version: Generated<number>;
}

export interface RpgItem {
  actionPoints: Generated<number>;
  armor: Generated<number>;
  basePrice: Generated<number>;
  charisma: Generated<number>;
  damage: Generated<number>;
  damageDice: string | null;
  description: string | null;
  dexterity: Generated<number>;
  effect: string | null;
  fits: string | null;
  hp: Generated<number>;
  idItem: Generated<number>;
  initiative: Generated<number>;
  intelligence: Generated<number>;
  name: string;
  perception: Generated<number>;
  power: Generated<number>;
  powerDice: string | null;
  range: Generated<number>;
  sprite: string | null;
  strength: Generated<number>;
}

export interface RpgLogEntry {
  complete: boolean;
  createdAt: Generated<Date>;
  happening: Json;
  idGame: number;
  idLogEntry: Generated<number>;
  witnesses: ArrayType<number>;
}

export interface RpgMentionedItem {
  idGame: number;
  idItem: number;
}

export interface RpgPlayer {
  alignment: string;
  backstory: string;
  class: string;
  explored: Generated<string>;
  idCreature: number;
  idEquipment: number;
  idGame: number;
  idPlayer: Generated<number>;
  idUser: number;
  present: Generated<boolean>;
  race: string;
}

export interface RpgSkill {
  cooldown: number;
  cost: number;
  effect: string;
  idSkill: Generated<number>;
  name: string;
  power: number;
  powerDice: string | null;
  range: number;
}

export interface RpgUnlock {
  byDialog: number | null;
  byEntity: number | null;
  byEvent: number | null;
  idDialog: number | null;
  idEvent: number | null;
  idGame: number;
  idUnlock: Generated<number>;
}

export interface RpgUser {
  discordId: number;
  idGame: number;
  idUser: Generated<number>;
  ready: Generated<boolean>;
  status: Generated<string>;
}

export interface DB {
  "domino.chains": DominoChains;
  "domino.dailyStorage": DominoDailyStorage;
  "domino.results": DominoResults;
  "domino.searches": DominoSearches;
  "domino.sets": DominoSets;
  "platform.apiKeys": PlatformApiKeys;
  "platform.auditEntries": PlatformAuditEntries;
  "platform.badgeBackfills": PlatformBadgeBackfills;
  "platform.badgePayments": PlatformBadgePayments;
  "platform.badges": PlatformBadges;
  "platform.balances": PlatformBalances;
  "platform.blocks": PlatformBlocks;
  "platform.boardEntries": PlatformBoardEntries;
  "platform.boards": PlatformBoards;
  "platform.boardScores": PlatformBoardScores;
  "platform.closedPeriods": PlatformClosedPeriods;
  "platform.conversationDepartures": PlatformConversationDepartures;
  "platform.conversationMembers": PlatformConversationMembers;
  "platform.conversations": PlatformConversations;
  "platform.dayChanges": PlatformDayChanges;
  "platform.deletedSaves": PlatformDeletedSaves;
  "platform.displayNameKeys": PlatformDisplayNameKeys;
  "platform.erasedPlayerDays": PlatformErasedPlayerDays;
  "platform.eventSubscriptions": PlatformEventSubscriptions;
  "platform.friendships": PlatformFriendships;
  "platform.gameConfigs": PlatformGameConfigs;
  "platform.gameDays": PlatformGameDays;
  "platform.gameDaySales": PlatformGameDaySales;
  "platform.games": PlatformGames;
  "platform.gameStatistics": PlatformGameStatistics;
  "platform.idempotencyKeys": PlatformIdempotencyKeys;
  "platform.identities": PlatformIdentities;
  "platform.liveConnections": PlatformLiveConnections;
  "platform.liveTickets": PlatformLiveTickets;
  "platform.matchDays": PlatformMatchDays;
  "platform.matches": PlatformMatches;
  "platform.matchPlayers": PlatformMatchPlayers;
  "platform.messages": PlatformMessages;
  "platform.offers": PlatformOffers;
  "platform.offerUses": PlatformOfferUses;
  "platform.outbox": PlatformOutbox;
  "platform.paidRewards": PlatformPaidRewards;
  "platform.parties": PlatformParties;
  "platform.partyMembers": PlatformPartyMembers;
  "platform.passwordResets": PlatformPasswordResets;
  "platform.playerBadges": PlatformPlayerBadges;
  "platform.playerDays": PlatformPlayerDays;
  "platform.playerGames": PlatformPlayerGames;
  "platform.players": PlatformPlayers;
  "platform.playerStatistics": PlatformPlayerStatistics;
  "platform.providers": PlatformProviders;
  "platform.purchaseDays": PlatformPurchaseDays;
  "platform.purchases": PlatformPurchases;
  "platform.queueTickets": PlatformQueueTickets;
  "platform.quotaUsage": PlatformQuotaUsage;
  "platform.rankBlocks": PlatformRankBlocks;
  "platform.rankChanges": PlatformRankChanges;
  "platform.rankLists": PlatformRankLists;
  "platform.refreshTokens": PlatformRefreshTokens;
  "platform.regions": PlatformRegions;
  "platform.registrationCounts": PlatformRegistrationCounts;
  "platform.reportedResults": PlatformReportedResults;
  "platform.reports": PlatformReports;
  "platform.resources": PlatformResources;
  "platform.resultRemovals": PlatformResultRemovals;
  "platform.sanctionedSignIns": PlatformSanctionedSignIns;
  "platform.sanctions": PlatformSanctions;
  "platform.savePieces": PlatformSavePieces;
  "platform.saves": PlatformSaves;
  "platform.seasonRatings": PlatformSeasonRatings;
  "platform.seasons": PlatformSeasons;
  "platform.sessions": PlatformSessions;
  "platform.signInFailures": PlatformSignInFailures;
  "platform.signingSecret": PlatformSigningSecret;
  "platform.statisticsChanges": PlatformStatisticsChanges;
  "platform.statisticsRebuild": PlatformStatisticsRebuild;
  "platform.statisticsRebuildSums": PlatformStatisticsRebuildSums;
  "platform.storedAnswers": PlatformStoredAnswers;
  "platform.transactions": PlatformTransactions;
  "platform.turns": PlatformTurns;
  "platform.turnStates": PlatformTurnStates;
  "platform.webhooks": PlatformWebhooks;
  "rpg.answer": RpgAnswer;
  "rpg.campaign": RpgCampaign;
  "rpg.campaignItem": RpgCampaignItem;
  "rpg.campaignPart": RpgCampaignPart;
  "rpg.campaignSkill": RpgCampaignSkill;
  "rpg.creature": RpgCreature;
  "rpg.creatureItem": RpgCreatureItem;
  "rpg.dialog": RpgDialog;
  "rpg.discordGame": RpgDiscordGame;
  "rpg.entity": RpgEntity;
  "rpg.entitySkill": RpgEntitySkill;
  "rpg.equipment": RpgEquipment;
  "rpg.event": RpgEvent;
  "rpg.extendedCampaign": RpgExtendedCampaign;
  "rpg.game": RpgGame;
  "rpg.item": RpgItem;
  "rpg.logEntry": RpgLogEntry;
  "rpg.mentionedItem": RpgMentionedItem;
  "rpg.player": RpgPlayer;
  "rpg.skill": RpgSkill;
  "rpg.unlock": RpgUnlock;
  "rpg.user": RpgUser;
}
