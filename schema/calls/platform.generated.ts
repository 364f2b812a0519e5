// Generated from the routines by `npm run schema`. Do not edit.
import type { Json } from '../tables.generated.ts';
import { type Actor, type Argument, type JsonArgument, routine } from './call.ts';

export const actorWithId = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  { privileged: boolean | null; id: number | null }
>('platform.actor_with_id', { id: ['_id', 'bigint'] });

export const addAuditEntry = /* @__PURE__ */ routine<
  { keyId: Argument<number | bigint>; action: Argument<string>; playerId: Argument<number | bigint>; details: Argument<JsonArgument> },
  void
>('platform.add_audit_entry', { keyId: ['_key_id', 'bigint'], action: ['_action', 'text'], playerId: ['_player_id', 'bigint'], details: ['_details', 'jsonb'] });

export const addMatchToBoards = /* @__PURE__ */ routine<
  { matchId: Argument<number | bigint>; gameId: Argument<number | bigint> },
  void
>('platform.add_match_to_boards', { matchId: ['_match_id', 'bigint'], gameId: ['_game_id', 'bigint'] });

export const addScore = /* @__PURE__ */ routine<
  { board: Argument<never>; playerId: Argument<number | bigint>; value: Argument<string>; details: Argument<JsonArgument>; matchId: Argument<number | bigint> },
  { period: string | null; value: string | null; improved: boolean | null }
>('platform.add_score', { board: ['_board', 'platform.boards'], playerId: ['_player_id', 'bigint'], value: ['_value', 'numeric'], details: ['_details', 'json'], matchId: ['_match_id', 'bigint'] });

export const addTestDelivery = /* @__PURE__ */ routine<
  { webhookId: Argument<number | bigint>; type: Argument<string> },
  { id: number | null; webhookId: number | null; messageId: string | null; type: string | null; data: Json | null; state: string | null; attempts: number | null; lastAttemptAt: Date | null; lastStatus: number | null; lastError: string | null; nextAttemptAt: Date | null; createdAt: Date | null; isUndelivered: boolean | null }
>('platform.add_test_delivery', { webhookId: ['_webhook_id', 'bigint'], type: ['_type', 'text'] });

export const addToGameDays = /* @__PURE__ */ routine<
  { changes: Argument<readonly (never)[]> },
  void
>('platform.add_to_game_days', { changes: ['_changes', 'platform.day_changes[]'] });

export const admitAttempt = /* @__PURE__ */ routine<
  { source: Argument<string> },
  void
>('platform.admit_attempt', { source: ['_source', 'text'] });

export const advanceMatch = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint>; state: Argument<'to_be_started' | 'waiting_for_players' | 'in_progress' | 'finished'>; scores: Argument<JsonArgument>; rated: Argument<JsonArgument> },
  number
>('platform.advance_match', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'], state: ['_state', 'platform.match_state'], scores: ['_scores', 'jsonb'], rated: ['_rated', 'jsonb'] });

export const allowNames = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint>; username: Argument<string>; displayName: Argument<string> },
  number
>('platform.allow_names', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'], username: ['_username', 'text'], displayName: ['_display_name', 'text'] });

export const announce = /* @__PURE__ */ routine<
  { type: Argument<string>; data: Argument<JsonArgument>; playerIds: Argument<readonly (number | bigint)[]> },
  void
>('platform.announce', { type: ['_type', 'text'], data: ['_data', 'jsonb'], playerIds: ['_player_ids', 'bigint[]'] });

export const announceBadge = /* @__PURE__ */ routine<
  { badgeId: Argument<number | bigint>; awardedAt: Argument<Date>; playerIds: Argument<readonly (number | bigint)[]> },
  void
>('platform.announce_badge', { badgeId: ['_badge_id', 'bigint'], awardedAt: ['_awarded_at', 'timestamp with time zone'], playerIds: ['_player_ids', 'bigint[]'] });

export const announceFriend = /* @__PURE__ */ routine<
  { type: Argument<string>; playerId: Argument<number | bigint>; otherId: Argument<number | bigint> },
  void
>('platform.announce_friend', { type: ['_type', 'text'], playerId: ['_player_id', 'bigint'], otherId: ['_other_id', 'bigint'] });

export const announceMatch = /* @__PURE__ */ routine<
  { type: Argument<string>; matchId: Argument<number | bigint> },
  void
>('platform.announce_match', { type: ['_type', 'text'], matchId: ['_match_id', 'bigint'] });

export const announceMatchFound = /* @__PURE__ */ routine<
  { matchId: Argument<number | bigint> },
  void
>('platform.announce_match_found', { matchId: ['_match_id', 'bigint'] });

export const announceMessage = /* @__PURE__ */ routine<
  { conversationId: Argument<number | bigint>; number: Argument<number | bigint> },
  void
>('platform.announce_message', { conversationId: ['_conversation_id', 'bigint'], number: ['_number', 'bigint'] });

export const announceParty = /* @__PURE__ */ routine<
  { id: Argument<number | bigint>; playerId: Argument<number | bigint> },
  void
>('platform.announce_party', { id: ['_id', 'bigint'], playerId: ['_player_id', 'bigint'] });

export const announcePurchase = /* @__PURE__ */ routine<
  { type: Argument<string>; purchase: Argument<never> },
  void
>('platform.announce_purchase', { type: ['_type', 'text'], purchase: ['_purchase', 'platform.purchases'] });

export const announceResult = /* @__PURE__ */ routine<
  { matchId: Argument<number | bigint> },
  void
>('platform.announce_result', { matchId: ['_match_id', 'bigint'] });

export const announceTurn = /* @__PURE__ */ routine<
  { taken: Argument<never>; playerIds: Argument<readonly (number | bigint)[]> },
  void
>('platform.announce_turn', { taken: ['_taken', 'platform.turns'], playerIds: ['_player_ids', 'bigint[]'] });

export const answerPieces = /* @__PURE__ */ routine<
  { answer: Argument<JsonArgument> },
  { piece: string | null }
>('platform.answer_pieces', { answer: ['_answer', 'json'] });

export const applyDeadline = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  void
>('platform.apply_deadline', { id: ['_id', 'bigint'] });

export const audit = /* @__PURE__ */ routine<
  { keyId: Argument<number | bigint>; action: Argument<string>; playerId: Argument<number | bigint>; details: Argument<JsonArgument> },
  boolean
>('platform.audit', { keyId: ['_key_id', 'bigint'], action: ['_action', 'text'], playerId: ['_player_id', 'bigint'], details: ['_details', 'jsonb'] });

export const awaitAnswer = /* @__PURE__ */ routine<
  { keyHash: Argument<string>; bodyHash: Argument<string> },
  Json | null
>('platform.await_answer', { keyHash: ['_key_hash', 'text'], bodyHash: ['_body_hash', 'text'] });

export const awaitCounterChanges = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint> },
  void
>('platform.await_counter_changes', { gameId: ['_game_id', 'bigint'] });

export const awardBadges = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; playerIds: Argument<readonly (number | bigint)[]>; onlyBadgeId?: Argument<number | bigint> | undefined },
  void
>('platform.award_badges', { gameId: ['_game_id', 'bigint'], playerIds: ['_player_ids', 'bigint[]'], onlyBadgeId: ['_only_badge_id', 'bigint'] });

export const awardCounterBadges = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; playerId: Argument<number | bigint> },
  void
>('platform.award_counter_badges', { gameId: ['_game_id', 'bigint'], playerId: ['_player_id', 'bigint'] });

export const backfillBadges = /* @__PURE__ */ routine<
  { batch: Argument<number | bigint> },
  boolean
>('platform.backfill_badges', { batch: ['_batch', 'bigint'] });

export const backfillCounterBadge = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; counter: Argument<string>; threshold: Argument<number | bigint>; after: Argument<number | bigint>; batch: Argument<number | bigint> },
  number[]
>('platform.backfill_counter_badge', { gameId: ['_game_id', 'bigint'], counter: ['_counter', 'text'], threshold: ['_threshold', 'bigint'], after: ['_after', 'bigint'], batch: ['_batch', 'bigint'] });

export const backfillMatchDays = /* @__PURE__ */ routine<
  { after: Argument<number | bigint>; batch: Argument<number | bigint> },
  number | null
>('platform.backfill_match_days', { after: ['_after', 'bigint'], batch: ['_batch', 'bigint'] });

export const balanceOf = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; playerId: Argument<number | bigint>; resource: Argument<string> },
  number
>('platform.balance_of', { gameId: ['_game_id', 'bigint'], playerId: ['_player_id', 'bigint'], resource: ['_resource', 'text'] });

export const balanceTeams = /* @__PURE__ */ routine<
  { seats: Argument<readonly (number)[]>; ratings: Argument<readonly (number)[]>; teams: Argument<number> },
  number[]
>('platform.balance_teams', { seats: ['_seats', 'integer[]'], ratings: ['_ratings', 'integer[]'], teams: ['_teams', 'integer'] });

export const befriend = /* @__PURE__ */ routine<
  { actor: Actor; playerId: Argument<number | bigint>; otherId: Argument<number | bigint> },
  'sent' | 'received' | 'friends'
>('platform.befriend', { actor: ['_actor', 'platform.actor'], playerId: ['_player_id', 'bigint'], otherId: ['_other_id', 'bigint'] }, { returnsEnum: true });

export const blockAt = /* @__PURE__ */ routine<
  { listId: Argument<number | bigint>; sortKey: Argument<number | bigint>; tieKey: Argument<number | bigint> },
  { listId: number; sortKey: number; tieKey: number; players: number | null }
>('platform.block_at', { listId: ['_list_id', 'bigint'], sortKey: ['_sort_key', 'bigint'], tieKey: ['_tie_key', 'bigint'] });

export const blockPlayer = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; otherId: Argument<number | bigint> },
  Date
>('platform.block_player', { playerId: ['_player_id', 'bigint'], otherId: ['_other_id', 'bigint'] });

export const boardRegionId = /* @__PURE__ */ routine<
  { player: Argument<never> },
  number
>('platform.board_region_id', { player: ['_player', 'platform.players'] });

export const carrySanctionsOver = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; hash: Argument<string> },
  void
>('platform.carry_sanctions_over', { playerId: ['_player_id', 'bigint'], hash: ['_hash', 'text'] });

export const changeBalances = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; playerId: Argument<number | bigint>; changes: Argument<JsonArgument>; source: Argument<string>; reason: Argument<string>; offer?: Argument<string> | undefined },
  { id: number; playerId: number; gameId: number; changes: Json; source: string; offer: string | null; reason: string | null; createdAt: Date }
>('platform.change_balances', { gameId: ['_game_id', 'bigint'], playerId: ['_player_id', 'bigint'], changes: ['_changes', 'jsonb'], source: ['_source', 'text'], reason: ['_reason', 'text'], offer: ['_offer', 'text'] });

export const changePlayerDays = /* @__PURE__ */ routine<
  { changes: Argument<readonly (never)[]> },
  void
>('platform.change_player_days', { changes: ['_changes', 'platform.player_days[]'] });

export const changePlayerState = /* @__PURE__ */ routine<
  { id: Argument<number | bigint>; state: Argument<'active' | 'inactive' | 'banned'>; reason: Argument<string>; until: Argument<Date> },
  number
>('platform.change_player_state', { id: ['_id', 'bigint'], state: ['_state', 'platform.player_state'], reason: ['_reason', 'text'], until: ['_until', 'timestamp with time zone'] });

export const checkCaller = /* @__PURE__ */ routine<
  { secretHash: Argument<string>; keyId: Argument<number | bigint>; scopes: Argument<readonly (string)[]>; playerId: Argument<number | bigint>; sessionId: Argument<number | bigint> },
  number
>('platform.check_caller', { secretHash: ['_secret_hash', 'text'], keyId: ['_key_id', 'bigint'], scopes: ['_scopes', 'text[]'], playerId: ['_player_id', 'bigint'], sessionId: ['_session_id', 'bigint'] });

export const claimMatch = /* @__PURE__ */ routine<
  { id: Argument<number | bigint>; connection: Argument<string>; keyId: Argument<number | bigint> },
  number
>('platform.claim_match', { id: ['_id', 'bigint'], connection: ['_connection', 'text'], keyId: ['_key_id', 'bigint'] });

export const closeDuePeriods = /* @__PURE__ */ routine<
  Record<string, never>,
  boolean
>('platform.close_due_periods', {  });

export const closeSanction = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; kind: Argument<string> },
  void
>('platform.close_sanction', { playerId: ['_player_id', 'bigint'], kind: ['_kind', 'text'] });

export const confirmIdentity = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; provider: Argument<string>; authority: Argument<string>; subjectKey: Argument<string> },
  number
>('platform.confirm_identity', { playerId: ['_player_id', 'bigint'], provider: ['_provider', 'text'], authority: ['_authority', 'text'], subjectKey: ['_subject_key', 'text'] });

export const confirmPassword = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; checkedHash: Argument<string>; source: Argument<string> },
  number
>('platform.confirm_password', { playerId: ['_player_id', 'bigint'], checkedHash: ['_checked_hash', 'text'], source: ['_source', 'text'] });

export const consumeDayChanges = /* @__PURE__ */ routine<
  { batch: Argument<number | bigint> },
  number
>('platform.consume_day_changes', { batch: ['_batch', 'bigint'] });

export const consumeStatisticsChanges = /* @__PURE__ */ routine<
  { batch: Argument<number | bigint> },
  number
>('platform.consume_statistics_changes', { batch: ['_batch', 'bigint'] });

export const continueDaysRebuild = /* @__PURE__ */ routine<
  { batch: Argument<number | bigint> },
  boolean
>('platform.continue_days_rebuild', { batch: ['_batch', 'bigint'] });

export const continueStatisticsRebuild = /* @__PURE__ */ routine<
  { batch: Argument<number | bigint> },
  boolean
>('platform.continue_statistics_rebuild', { batch: ['_batch', 'bigint'] });

export const countAbove = /* @__PURE__ */ routine<
  { ranking: Argument<never>; regionIds: Argument<readonly (number | bigint)[]>; sortKey: Argument<number | bigint>; tieKey: Argument<number | bigint> },
  { players: number | null; tied: number | null }
>('platform.count_above', { ranking: ['_ranking', 'platform.ranking'], regionIds: ['_region_ids', 'bigint[]'], sortKey: ['_sort_key', 'bigint'], tieKey: ['_tie_key', 'bigint'] });

export const countBefore = /* @__PURE__ */ routine<
  { ranking: Argument<never>; regionId: Argument<number | bigint>; sortKey: Argument<number | bigint>; tieKey: Argument<number | bigint> },
  { players: number | null; tied: number | null }
>('platform.count_before', { ranking: ['_ranking', 'platform.ranking'], regionId: ['_region_id', 'bigint'], sortKey: ['_sort_key', 'bigint'], tieKey: ['_tie_key', 'bigint'] });

export const countBlockedUnread = /* @__PURE__ */ routine<
  { id: Argument<number | bigint>; viewerId: Argument<number | bigint>; readNumber: Argument<number | bigint> },
  number
>('platform.count_blocked_unread', { id: ['_id', 'bigint'], viewerId: ['_viewer_id', 'bigint'], readNumber: ['_read_number', 'bigint'] });

export const countClientGrants = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; playerId: Argument<number | bigint>; changes: Argument<JsonArgument> },
  void
>('platform.count_client_grants', { gameId: ['_game_id', 'bigint'], playerId: ['_player_id', 'bigint'], changes: ['_changes', 'jsonb'] });

export const countMatch = /* @__PURE__ */ routine<
  { id: Argument<number | bigint>; gameId: Argument<number | bigint>; ratings: Argument<JsonArgument> },
  void
>('platform.count_match', { id: ['_id', 'bigint'], gameId: ['_game_id', 'bigint'], ratings: ['_ratings', 'jsonb'] });

export const countMatchDays = /* @__PURE__ */ routine<
  { matches: Argument<readonly (never)[]>; sign: Argument<number>; withErased: Argument<boolean> },
  void
>('platform.count_match_days', { matches: ['_matches', 'platform.matches[]'], sign: ['_sign', 'integer'], withErased: ['_with_erased', 'boolean'] });

export const countNewList = /* @__PURE__ */ routine<
  Record<string, never>,
  boolean
>('platform.count_new_list', {  });

export const countOfferUses = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; playerId: Argument<number | bigint>; offer: Argument<string>; period: Argument<string>; at: Argument<Date> },
  number
>('platform.count_offer_uses', { gameId: ['_game_id', 'bigint'], playerId: ['_player_id', 'bigint'], offer: ['_offer', 'text'], period: ['_period', 'text'], at: ['_at', 'timestamp with time zone'] });

export const countPurchaseDays = /* @__PURE__ */ routine<
  { purchases: Argument<readonly (never)[]>; sign: Argument<number> },
  void
>('platform.count_purchase_days', { purchases: ['_purchases', 'platform.purchases[]'], sign: ['_sign', 'integer'] });

export const countRegistration = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; addressHash: Argument<string>; perHour: Argument<number | bigint> },
  number
>('platform.count_registration', { playerId: ['_player_id', 'bigint'], addressHash: ['_address_hash', 'text'], perHour: ['_per_hour', 'bigint'] });

export const countUsage = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; quota: Argument<string>; otherId: Argument<number | bigint>; amount: Argument<number | bigint>; period: Argument<string> },
  { playerId: number; quota: string; otherId: number; used: number; resetsAt: Date }
>('platform.count_usage', { playerId: ['_player_id', 'bigint'], quota: ['_quota', 'text'], otherId: ['_other_id', 'bigint'], amount: ['_amount', 'bigint'], period: ['_period', 'interval'] });

export const createBoard = /* @__PURE__ */ routine<
  { reference: Argument<string>; settings: Argument<JsonArgument> },
  number
>('platform.create_board', { reference: ['_reference', 'text'], settings: ['_settings', 'jsonb'] });

export const createConversation = /* @__PURE__ */ routine<
  { actor: Actor; name: Argument<string>; memberIds: Argument<readonly (number | bigint)[]> },
  number
>('platform.create_conversation', { actor: ['_actor', 'platform.actor'], name: ['_name', 'text'], memberIds: ['_member_ids', 'bigint[]'] });

export const createGuest = /* @__PURE__ */ routine<
  { username: Argument<string>; usernameKey: Argument<string>; regionKey: Argument<string> },
  number
>('platform.create_guest', { username: ['_username', 'text'], usernameKey: ['_username_key', 'text'], regionKey: ['_region_key', 'text'] });

export const createParty = /* @__PURE__ */ routine<
  { actor: Actor; playerId: Argument<number | bigint>; code: Argument<string> },
  number
>('platform.create_party', { actor: ['_actor', 'platform.actor'], playerId: ['_player_id', 'bigint'], code: ['_code', 'text'] });

export const createPlayer = /* @__PURE__ */ routine<
  { username: Argument<string>; usernameKey: Argument<string>; email: Argument<string>; emailKey: Argument<string>; regionKey: Argument<string>; passwordHash: Argument<string> },
  number
>('platform.create_player', { username: ['_username', 'text'], usernameKey: ['_username_key', 'text'], email: ['_email', 'text'], emailKey: ['_email_key', 'text'], regionKey: ['_region_key', 'text'], passwordHash: ['_password_hash', 'text'] });

export const createReport = /* @__PURE__ */ routine<
  { actor: Actor; playerId: Argument<number | bigint>; reason: Argument<string>; conversationId: Argument<number | bigint>; messageNumber: Argument<number | bigint>; reference: Argument<string>; matchNumber: Argument<number | bigint> },
  { id: number; reporterId: number | null; playerId: number; reason: string; conversationId: number | null; messageNumber: number | null; evidence: string | null; gameId: number | null; matchNumber: number | null; state: string; note: string | null; createdAt: Date; closedAt: Date | null }
>('platform.create_report', { actor: ['_actor', 'platform.actor'], playerId: ['_player_id', 'bigint'], reason: ['_reason', 'text'], conversationId: ['_conversation_id', 'bigint'], messageNumber: ['_message_number', 'bigint'], reference: ['_reference', 'text'], matchNumber: ['_match_number', 'bigint'] });

export const createSeason = /* @__PURE__ */ routine<
  { reference: Argument<string>; name: Argument<string>; startsAt: Argument<Date>; endsAt: Argument<Date> },
  { id: number; gameId: number; name: string; startsAt: Date; endsAt: Date }
>('platform.create_season', { reference: ['_reference', 'text'], name: ['_name', 'text'], startsAt: ['_starts_at', 'timestamp with time zone'], endsAt: ['_ends_at', 'timestamp with time zone'] });

export const createWebhook = /* @__PURE__ */ routine<
  { url: Argument<string>; types: Argument<readonly (string)[]>; paused: Argument<boolean>; secret: Argument<string>; most: Argument<number | bigint> },
  { id: number | null; url: string | null; types: string[] | null; paused: boolean | null; failing: boolean | null; failingSince: Date | null; lastError: string | null; createdAt: Date | null }
>('platform.create_webhook', { url: ['_url', 'text'], types: ['_types', 'text[]'], paused: ['_paused', 'boolean'], secret: ['_secret', 'text'], most: ['_most', 'bigint'] });

export const decideMatch = /* @__PURE__ */ routine<
  { id: Argument<number | bigint>; endedBy: Argument<string> },
  boolean
>('platform.decide_match', { id: ['_id', 'bigint'], endedBy: ['_ended_by', 'text'] });

export const deleteBoard = /* @__PURE__ */ routine<
  { reference: Argument<string>; key: Argument<string> },
  void
>('platform.delete_board', { reference: ['_reference', 'text'], key: ['_key', 'text'] });

export const deleteEntries = /* @__PURE__ */ routine<
  { reference: Argument<string>; key: Argument<string>; playerId: Argument<number | bigint> },
  void
>('platform.delete_entries', { reference: ['_reference', 'text'], key: ['_key', 'text'], playerId: ['_player_id', 'bigint'] });

export const deleteGame = /* @__PURE__ */ routine<
  { reference: Argument<string> },
  void
>('platform.delete_game', { reference: ['_reference', 'text'] });

export const deleteMessage = /* @__PURE__ */ routine<
  { actor: Actor; conversationId: Argument<number | bigint>; number: Argument<number | bigint> },
  void
>('platform.delete_message', { actor: ['_actor', 'platform.actor'], conversationId: ['_conversation_id', 'bigint'], number: ['_number', 'bigint'] });

export const deleteResource = /* @__PURE__ */ routine<
  { reference: Argument<string>; key: Argument<string> },
  void
>('platform.delete_resource', { reference: ['_reference', 'text'], key: ['_key', 'text'] });

export const deleteSave = /* @__PURE__ */ routine<
  { actor: Actor; reference: Argument<string>; playerId: Argument<number | bigint>; key: Argument<string>; ifMatch: Argument<readonly (string)[]> },
  void
>('platform.delete_save', { actor: ['_actor', 'platform.actor'], reference: ['_reference', 'text'], playerId: ['_player_id', 'bigint'], key: ['_key', 'text'], ifMatch: ['_if_match', 'text[]'] });

export const deleteWebhook = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  void
>('platform.delete_webhook', { id: ['_id', 'bigint'] });

export const displayNameOf = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  string | null
>('platform.display_name_of', { id: ['_id', 'bigint'] });

export const disputeMatch = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  void
>('platform.dispute_match', { id: ['_id', 'bigint'] });

export const draftMatch = /* @__PURE__ */ routine<
  { actor: Actor; reference: Argument<string>; setup: Argument<JsonArgument>; state: Argument<'to_be_started' | 'waiting_for_players' | 'in_progress' | 'finished'> },
  { id: number; gameId: number; number: number; kind: 'single' | 'multiplayer'; regionId: number; state: 'to_be_started' | 'waiting_for_players' | 'in_progress' | 'finished'; difficulty: number | null; maxPlayers: number; createdAt: Date; startedAt: Date | null; endedAt: Date | null; voidedAt: Date | null; connection: string | null; claimedByKeyId: number | null; claimedAt: Date | null; mode: string | null; isPrivate: boolean }
>('platform.draft_match', { actor: ['_actor', 'platform.actor'], reference: ['_reference', 'text'], setup: ['_setup', 'jsonb'], state: ['_state', 'platform.match_state'] });

export const draftTicket = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; playerId: Argument<number | bigint>; size: Argument<number | bigint>; minSize: Argument<number | bigint>; teams: Argument<number | bigint>; mode: Argument<string>; asParty: Argument<boolean> },
  { playerId: number; gameId: number; regionId: number; size: number; rating: number; queuedAt: Date; expiresAt: Date; matchId: number | null; mode: string | null; teams: number | null; minSize: number | null; partyId: number | null; partySeats: number | null }
>('platform.draft_ticket', { gameId: ['_game_id', 'bigint'], playerId: ['_player_id', 'bigint'], size: ['_size', 'bigint'], minSize: ['_min_size', 'bigint'], teams: ['_teams', 'bigint'], mode: ['_mode', 'text'], asParty: ['_as_party', 'boolean'] });

export const dueDeliveries = /* @__PURE__ */ routine<
  { webhook: Argument<never>; most: Argument<number | bigint> },
  number[]
>('platform.due_deliveries', { webhook: ['_webhook', 'platform.webhooks'], most: ['_most', 'bigint'] });

export const endDueSanctions = /* @__PURE__ */ routine<
  { batch: Argument<number | bigint> },
  number
>('platform.end_due_sanctions', { batch: ['_batch', 'bigint'] });

export const endLapsedSanctions = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint> },
  boolean
>('platform.end_lapsed_sanctions', { playerId: ['_player_id', 'bigint'] });

export const endPartyTickets = /* @__PURE__ */ routine<
  { partyId: Argument<number | bigint>; gameId: Argument<number | bigint> },
  void
>('platform.end_party_tickets', { partyId: ['_party_id', 'bigint'], gameId: ['_game_id', 'bigint'] });

export const endSessions = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; exceptSessionId: Argument<number | bigint> },
  void
>('platform.end_sessions', { playerId: ['_player_id', 'bigint'], exceptSessionId: ['_except_session_id', 'bigint'] });

export const enterSeasonRatings = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; ratings: Argument<JsonArgument> },
  void
>('platform.enter_season_ratings', { gameId: ['_game_id', 'bigint'], ratings: ['_ratings', 'jsonb'] });

export const erasePlayer = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  void
>('platform.erase_player', { id: ['_id', 'bigint'] });

export const exportValue = /* @__PURE__ */ routine<
  { value: Argument<JsonArgument>; type: Argument<string> },
  Json | null
>('platform.export_value', { value: ['_value', 'jsonb'], type: ['_type', 'text'] });

export const fillGroup = /* @__PURE__ */ routine<
  { tickets: Argument<readonly (never)[]>; size: Argument<number> },
  number[]
>('platform.fill_group', { tickets: ['_tickets', 'platform.queue_tickets[]'], size: ['_size', 'integer'] });

export const finalScores = /* @__PURE__ */ routine<
  { id: Argument<number | bigint>; scores: Argument<JsonArgument> },
  Json
>('platform.final_scores', { id: ['_id', 'bigint'], scores: ['_scores', 'jsonb'] });

export const findBoard = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; key: Argument<string> },
  { id: number; gameId: number | null; key: string; name: string; sortOrder: string; keep: string; periods: string[]; timeZone: string; decimals: number; minScore: string | null; maxScore: string | null; clientScores: boolean; isPublic: boolean; fromMatches: boolean; rewards: Json; createdAt: Date }
>('platform.find_board', { gameId: ['_game_id', 'bigint'], key: ['_key', 'text'] });

export const findGroup = /* @__PURE__ */ routine<
  { own: Argument<never> },
  number[]
>('platform.find_group', { own: ['_own', 'platform.queue_tickets'] });

export const findOrCreatePlayer = /* @__PURE__ */ routine<
  { provider: Argument<string>; authority: Argument<string>; subject: Argument<string>; subjectKey: Argument<string>; refusal: Argument<string>; username: Argument<string>; usernameKey: Argument<string>; regionKey: Argument<string>; addressHash: Argument<string>; perHour: Argument<number | bigint> },
  { playerId: number | null; created: boolean | null }
>('platform.find_or_create_player', { provider: ['_provider', 'text'], authority: ['_authority', 'text'], subject: ['_subject', 'text'], subjectKey: ['_subject_key', 'text'], refusal: ['_refusal', 'text'], username: ['_username', 'text'], usernameKey: ['_username_key', 'text'], regionKey: ['_region_key', 'text'], addressHash: ['_address_hash', 'text'], perHour: ['_per_hour', 'bigint'] });

export const firstDayOf = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; gameId: Argument<number | bigint> },
  { gameId: number | null; day: string | null; returnedNextDay: number | null; returnedInAWeek: number | null }
>('platform.first_day_of', { playerId: ['_player_id', 'bigint'], gameId: ['_game_id', 'bigint'] });

export const fitsBoard = /* @__PURE__ */ routine<
  { board: Argument<never>; value: Argument<string> },
  boolean
>('platform.fits_board', { board: ['_board', 'platform.boards'], value: ['_value', 'numeric'] });

export const foldRankChanges = /* @__PURE__ */ routine<
  Record<string, never>,
  boolean
>('platform.fold_rank_changes', {  });

export const forfeit = /* @__PURE__ */ routine<
  { id: Argument<number | bigint>; sides: Argument<readonly (number)[]>; endedBy: Argument<string> },
  void
>('platform.forfeit', { id: ['_id', 'bigint'], sides: ['_sides', 'integer[]'], endedBy: ['_ended_by', 'text'] });

export const forgetDays = /* @__PURE__ */ routine<
  { playerIds: Argument<readonly (number | bigint)[]> },
  void
>('platform.forget_days', { playerIds: ['_player_ids', 'bigint[]'] });

export const formMatch = /* @__PURE__ */ routine<
  { own: Argument<never>; group: Argument<readonly (number | bigint)[]> },
  void
>('platform.form_match', { own: ['_own', 'platform.queue_tickets'], group: ['_group', 'bigint[]'] });

export const frameTime = /* @__PURE__ */ routine<
  { time: Argument<Date> },
  string
>('platform.frame_time', { time: ['_time', 'timestamp with time zone'] });

export const gameId = /* @__PURE__ */ routine<
  { reference: Argument<string> },
  number
>('platform.game_id', { reference: ['_reference', 'text'] });

export const giveBadge = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; badgeId: Argument<number | bigint> },
  { game: string | null; badgeId: number | null; name: string | null; imageUrl: string | null; awardedAt: Date | null }
>('platform.give_badge', { playerId: ['_player_id', 'bigint'], badgeId: ['_badge_id', 'bigint'] });

export const giveUpSeat = /* @__PURE__ */ routine<
  { matchId: Argument<number | bigint>; playerId: Argument<number | bigint> },
  void
>('platform.give_up_seat', { matchId: ['_match_id', 'bigint'], playerId: ['_player_id', 'bigint'] });

export const grantResources = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; playerId: Argument<number | bigint>; grants: Argument<JsonArgument>; reason: Argument<string> },
  void
>('platform.grant_resources', { gameId: ['_game_id', 'bigint'], playerId: ['_player_id', 'bigint'], grants: ['_grants', 'jsonb'], reason: ['_reason', 'text'] });

export const holdBoards = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint> },
  void
>('platform.hold_boards', { gameId: ['_game_id', 'bigint'] });

export const holdGame = /* @__PURE__ */ routine<
  { reference: Argument<string> },
  number
>('platform.hold_game', { reference: ['_reference', 'text'] });

export const holdProvider = /* @__PURE__ */ routine<
  { name: Argument<string>; authority: Argument<string> },
  void
>('platform.hold_provider', { name: ['_name', 'text'], authority: ['_authority', 'text'] });

export const holdRegion = /* @__PURE__ */ routine<
  { nameKey: Argument<string> },
  number
>('platform.hold_region', { nameKey: ['_name_key', 'text'] });

export const holdResource = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; key: Argument<string> },
  string
>('platform.hold_resource', { gameId: ['_game_id', 'bigint'], key: ['_key', 'text'] });

export const imposeSanction = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; kind: Argument<string>; reason: Argument<string>; endsAt: Argument<Date> },
  void
>('platform.impose_sanction', { playerId: ['_player_id', 'bigint'], kind: ['_kind', 'text'], reason: ['_reason', 'text'], endsAt: ['_ends_at', 'timestamp with time zone'] });

export const insertMatch = /* @__PURE__ */ routine<
  { actor: Actor; draft: Argument<never>; players: Argument<JsonArgument> },
  number
>('platform.insert_match', { actor: ['_actor', 'platform.actor'], draft: ['_draft', 'platform.matches'], players: ['_players', 'jsonb'] });

export const inviteMembers = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint>; playerIds: Argument<readonly (number | bigint)[]> },
  number
>('platform.invite_members', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'], playerIds: ['_player_ids', 'bigint[]'] });

export const isAwaited = /* @__PURE__ */ routine<
  { type: Argument<string> },
  boolean
>('platform.is_awaited', { type: ['_type', 'text'] });

export const isDecided = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  boolean
>('platform.is_decided', { id: ['_id', 'bigint'] });

export const isLateRepeat = /* @__PURE__ */ routine<
  { draft: Argument<never>; playerId: Argument<number | bigint> },
  boolean
>('platform.is_late_repeat', { draft: ['_draft', 'platform.queue_tickets'], playerId: ['_player_id', 'bigint'] });

export const isPrivileged = /* @__PURE__ */ routine<
  { actor: Actor },
  boolean
>('platform.is_privileged', { actor: ['_actor', 'platform.actor'] });

export const isSubscribed = /* @__PURE__ */ routine<
  { type: Argument<string> },
  boolean
>('platform.is_subscribed', { type: ['_type', 'text'] });

export const issueLiveTicket = /* @__PURE__ */ routine<
  { hash: Argument<string>; sessionId: Argument<number | bigint>; playerId: Argument<number | bigint> },
  void
>('platform.issue_live_ticket', { hash: ['_hash', 'text'], sessionId: ['_session_id', 'bigint'], playerId: ['_player_id', 'bigint'] });

export const issueResetCode = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; codeHash: Argument<string> },
  Date
>('platform.issue_reset_code', { playerId: ['_player_id', 'bigint'], codeHash: ['_code_hash', 'text'] });

export const joinMatch = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint>; playerId: Argument<number | bigint> },
  number
>('platform.join_match', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'], playerId: ['_player_id', 'bigint'] });

export const joinParty = /* @__PURE__ */ routine<
  { actor: Actor; playerId: Argument<number | bigint>; code: Argument<string> },
  number | null
>('platform.join_party', { actor: ['_actor', 'platform.actor'], playerId: ['_player_id', 'bigint'], code: ['_code', 'text'] });

export const leaseDeliveries = /* @__PURE__ */ routine<
  { lease: Argument<string>; seconds: Argument<number | bigint>; most: Argument<number | bigint> },
  { webhookId: number | null; url: string | null; secrets: string[] | null; othersDue: boolean | null; id: number | null; messageId: string | null; type: string | null; data: Json | null; createdAt: Date | null }
>('platform.lease_deliveries', { lease: ['_lease', 'uuid'], seconds: ['_seconds', 'bigint'], most: ['_most', 'bigint'] });

export const leaveConversations = /* @__PURE__ */ routine<
  { ids: Argument<readonly (number | bigint)[]>; playerId: Argument<number | bigint> },
  void
>('platform.leave_conversations', { ids: ['_ids', 'bigint[]'], playerId: ['_player_id', 'bigint'] });

export const leaveMatch = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint>; playerId: Argument<number | bigint> },
  void
>('platform.leave_match', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'], playerId: ['_player_id', 'bigint'] });

export const leaveParty = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint> },
  void
>('platform.leave_party', { playerId: ['_player_id', 'bigint'] });

export const leaveQueue = /* @__PURE__ */ routine<
  { reference: Argument<string>; playerId: Argument<number | bigint> },
  void
>('platform.leave_queue', { reference: ['_reference', 'text'], playerId: ['_player_id', 'bigint'] });

export const limitInvitations = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint>; newcomers: Argument<readonly (number | bigint)[]> },
  void
>('platform.limit_invitations', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'], newcomers: ['_newcomers', 'bigint[]'] });

export const linkIdentity = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; provider: Argument<string>; authority: Argument<string>; subject: Argument<string>; subjectKey: Argument<string>; mayReplace: Argument<boolean> },
  { playerId: number; provider: string; subject: string | null; subjectKey: string; linkedAt: Date }
>('platform.link_identity', { playerId: ['_player_id', 'bigint'], provider: ['_provider', 'text'], authority: ['_authority', 'text'], subject: ['_subject', 'text'], subjectKey: ['_subject_key', 'text'], mayReplace: ['_may_replace', 'boolean'] });

export const lockBadge = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; id: Argument<number | bigint>; versions: Argument<readonly (number | bigint)[]> },
  number
>('platform.lock_badge', { gameId: ['_game_id', 'bigint'], id: ['_id', 'bigint'], versions: ['_versions', 'bigint[]'] });

export const lockBoards = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint> },
  void
>('platform.lock_boards', { gameId: ['_game_id', 'bigint'] });

export const lockConversation = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint> },
  { id: number; name: string; creatorId: number | null; lastMessageNumber: number; createdAt: Date }
>('platform.lock_conversation', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'] });

export const lockExistingPlayers = /* @__PURE__ */ routine<
  { ids: Argument<readonly (number | bigint)[]> },
  void
>('platform.lock_existing_players', { ids: ['_ids', 'bigint[]'] });

export const lockForState = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint>; state: Argument<'to_be_started' | 'waiting_for_players' | 'in_progress' | 'finished'> },
  { id: number; gameId: number; number: number; kind: 'single' | 'multiplayer'; regionId: number; state: 'to_be_started' | 'waiting_for_players' | 'in_progress' | 'finished'; difficulty: number | null; maxPlayers: number; createdAt: Date; startedAt: Date | null; endedAt: Date | null; voidedAt: Date | null; connection: string | null; claimedByKeyId: number | null; claimedAt: Date | null; mode: string | null; isPrivate: boolean }
>('platform.lock_for_state', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'], state: ['_state', 'platform.match_state'] });

export const lockGameDays = /* @__PURE__ */ routine<
  Record<string, never>,
  void
>('platform.lock_game_days', {  });

export const lockIdentityHolder = /* @__PURE__ */ routine<
  { provider: Argument<string>; subjectKey: Argument<string> },
  number | null
>('platform.lock_identity_holder', { provider: ['_provider', 'text'], subjectKey: ['_subject_key', 'text'] });

export const lockMatch = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  { id: number; gameId: number; number: number; kind: 'single' | 'multiplayer'; regionId: number; state: 'to_be_started' | 'waiting_for_players' | 'in_progress' | 'finished'; difficulty: number | null; maxPlayers: number; createdAt: Date; startedAt: Date | null; endedAt: Date | null; voidedAt: Date | null; connection: string | null; claimedByKeyId: number | null; claimedAt: Date | null; mode: string | null; isPrivate: boolean }
>('platform.lock_match', { id: ['_id', 'bigint'] });

export const lockMatchToRun = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint> },
  { id: number; gameId: number; number: number; kind: 'single' | 'multiplayer'; regionId: number; state: 'to_be_started' | 'waiting_for_players' | 'in_progress' | 'finished'; difficulty: number | null; maxPlayers: number; createdAt: Date; startedAt: Date | null; endedAt: Date | null; voidedAt: Date | null; connection: string | null; claimedByKeyId: number | null; claimedAt: Date | null; mode: string | null; isPrivate: boolean }
>('platform.lock_match_to_run', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'] });

export const lockPartiesOf = /* @__PURE__ */ routine<
  { playerIds: Argument<readonly (number | bigint)[]> },
  void
>('platform.lock_parties_of', { playerIds: ['_player_ids', 'bigint[]'] });

export const lockPlayer = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  { id: number; username: string | null; usernameKey: string | null; email: string | null; emailKey: string | null; passwordHash: string | null; regionId: number; state: 'active' | 'inactive' | 'banned'; stateReason: string | null; stateChangedAt: Date; createdAt: Date; erasedAt: Date | null; displayName: string | null }
>('platform.lock_player', { id: ['_id', 'bigint'] });

export const lockPlayers = /* @__PURE__ */ routine<
  { ids: Argument<readonly (number | bigint)[]> },
  void
>('platform.lock_players', { ids: ['_ids', 'bigint[]'] });

export const lockQueuedMatches = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint> },
  number[]
>('platform.lock_queued_matches', { playerId: ['_player_id', 'bigint'] });

export const lockRankBlocks = /* @__PURE__ */ routine<
  Record<string, never>,
  void
>('platform.lock_rank_blocks', {  });

export const lockSave = /* @__PURE__ */ routine<
  { actor: Actor; gameId: Argument<number | bigint>; playerId: Argument<number | bigint>; key: Argument<string> },
  { id: number; playerId: number; gameId: number; key: string; version: number; size: number; contentType: string; public: boolean; locked: boolean; updatedAt: Date }
>('platform.lock_save', { actor: ['_actor', 'platform.actor'], gameId: ['_game_id', 'bigint'], playerId: ['_player_id', 'bigint'], key: ['_key', 'text'] });

export const lockStatistics = /* @__PURE__ */ routine<
  Record<string, never>,
  void
>('platform.lock_statistics', {  });

export const lockTurns = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint> },
  { matchId: number; number: number; playerId: number | null; deadline: Date | null; playedAt: Date; disputedAt: Date | null; awaitsKey: boolean; endedBy: string | null }
>('platform.lock_turns', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'] });

export const lockWebhook = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  { id: number; url: string; secret: string; previousSecret: string | null; previousSecretUntil: Date | null; paused: boolean; failingSince: Date | null; lastError: string | null; retryAt: Date | null; lease: string | null; leasedUntil: Date | null; createdAt: Date }
>('platform.lock_webhook', { id: ['_id', 'bigint'] });

export const makeRoomForSession = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint> },
  void
>('platform.make_room_for_session', { playerId: ['_player_id', 'bigint'] });

export const makeTransaction = /* @__PURE__ */ routine<
  { actor: Actor; isSupport: Argument<boolean>; reference: Argument<string>; playerId: Argument<number | bigint>; changes: Argument<JsonArgument>; offer: Argument<string>; reason: Argument<string> },
  { id: number | null; changes: Json | null; balances: Json | null; source: string | null; offer: string | null; reason: string | null; createdAt: Date | null }
>('platform.make_transaction', { actor: ['_actor', 'platform.actor'], isSupport: ['_is_support', 'boolean'], reference: ['_reference', 'text'], playerId: ['_player_id', 'bigint'], changes: ['_changes', 'jsonb'], offer: ['_offer', 'text'], reason: ['_reason', 'text'] });

export const markRead = /* @__PURE__ */ routine<
  { id: Argument<number | bigint>; number: Argument<number | bigint>; actorId: Argument<number | bigint> },
  number
>('platform.mark_read', { id: ['_id', 'bigint'], number: ['_number', 'bigint'], actorId: ['_actor_id', 'bigint'] });

export const matchDay = /* @__PURE__ */ routine<
  { match: Argument<never> },
  string
>('platform.match_day', { match: ['_match', 'platform.matches'] });

export const matchId = /* @__PURE__ */ routine<
  { reference: Argument<string>; number: Argument<number | bigint> },
  number
>('platform.match_id', { reference: ['_reference', 'text'], number: ['_number', 'bigint'] });

export const matchNews = /* @__PURE__ */ routine<
  { matchId: Argument<number | bigint> },
  Json
>('platform.match_news', { matchId: ['_match_id', 'bigint'] });

export const mayBeGrouped = /* @__PURE__ */ routine<
  { ticket: Argument<never> },
  boolean
>('platform.may_be_grouped', { ticket: ['_ticket', 'platform.queue_tickets'] });

export const mayHaveBlocks = /* @__PURE__ */ routine<
  { ownerId: Argument<number | bigint> },
  boolean
>('platform.may_have_blocks', { ownerId: ['_owner_id', 'bigint'] });

export const mergeRankBlock = /* @__PURE__ */ routine<
  { size: Argument<number | bigint> },
  boolean
>('platform.merge_rank_block', { size: ['_size', 'bigint'] });

export const mutePlayer = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; reason: Argument<string>; until: Argument<Date> },
  { id: number; playerId: number; kind: string; reason: string | null; startsAt: Date; endsAt: Date | null; liftedAt: Date | null; isOpen: boolean }
>('platform.mute_player', { playerId: ['_player_id', 'bigint'], reason: ['_reason', 'text'], until: ['_until', 'timestamp with time zone'] });

export const namesVersion = /* @__PURE__ */ routine<
  { tags: Argument<readonly (string)[]>; version: Argument<number | bigint> },
  boolean | null
>('platform.names_version', { tags: ['_tags', 'text[]'], version: ['_version', 'bigint'] });

export const nearbyTickets = /* @__PURE__ */ routine<
  { own: Argument<never> },
  unknown[]
>('platform.nearby_tickets', { own: ['_own', 'platform.queue_tickets'] });

export const nextMatchNumber = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint> },
  number
>('platform.next_match_number', { gameId: ['_game_id', 'bigint'] });

export const nextRebuildBatch = /* @__PURE__ */ routine<
  { after: Argument<number | bigint>; batch: Argument<number | bigint> },
  number[]
>('platform.next_rebuild_batch', { after: ['_after', 'bigint'], batch: ['_batch', 'bigint'] });

export const nextSeat = /* @__PURE__ */ routine<
  { matchId: Argument<number | bigint>; playerId: Argument<number | bigint> },
  number
>('platform.next_seat', { matchId: ['_match_id', 'bigint'], playerId: ['_player_id', 'bigint'] });

export const nextWinners = /* @__PURE__ */ routine<
  { closed: Argument<never>; count: Argument<number | bigint> },
  { rank: number | null; playerId: number | null; sortKey: number | null; arrival: number | null; grants: Json | null }
>('platform.next_winners', { closed: ['_closed', 'platform.closed_periods'], count: ['_count', 'bigint'] });

export const noteAffectedPlayer = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint> },
  void
>('platform.note_affected_player', { playerId: ['_player_id', 'bigint'] });

export const noteFrame = /* @__PURE__ */ routine<
  { type: Argument<string>; data: Argument<JsonArgument>; playerIds: Argument<readonly (number | bigint)[]> },
  void
>('platform.note_frame', { type: ['_type', 'text'], data: ['_data', 'jsonb'], playerIds: ['_player_ids', 'bigint[]'] });

export const noteJob = /* @__PURE__ */ routine<
  { name: Argument<string> },
  void
>('platform.note_job', { name: ['_name', 'text'] });

export const notePlace = /* @__PURE__ */ routine<
  { ranking: Argument<never>; regionId: Argument<number | bigint>; sortKey: Argument<number | bigint>; tieKey: Argument<number | bigint>; change: Argument<number | bigint> },
  void
>('platform.note_place', { ranking: ['_ranking', 'platform.ranking'], regionId: ['_region_id', 'bigint'], sortKey: ['_sort_key', 'bigint'], tieKey: ['_tie_key', 'bigint'], change: ['_change', 'bigint'] });

export const notePlay = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; playerId: Argument<number | bigint> },
  void
>('platform.note_play', { gameId: ['_game_id', 'bigint'], playerId: ['_player_id', 'bigint'] });

export const oldestUnfinishedMatch = /* @__PURE__ */ routine<
  Record<string, never>,
  number | null
>('platform.oldest_unfinished_match', {  });

export const openConnection = /* @__PURE__ */ routine<
  { ticketHash: Argument<string>; id: Argument<string> },
  string[] | null
>('platform.open_connection', { ticketHash: ['_ticket_hash', 'text'], id: ['_id', 'text'] });

export const openMatch = /* @__PURE__ */ routine<
  { actor: Actor; reference: Argument<string>; setup: Argument<JsonArgument>; state: Argument<'to_be_started' | 'waiting_for_players' | 'in_progress' | 'finished'>; startedAt: Argument<Date> },
  number
>('platform.open_match', { actor: ['_actor', 'platform.actor'], reference: ['_reference', 'text'], setup: ['_setup', 'jsonb'], state: ['_state', 'platform.match_state'], startedAt: ['_started_at', 'timestamp with time zone'] });

export const openPeriods = /* @__PURE__ */ routine<
  Record<string, never>,
  { gameId: number | null; boardId: number | null; period: string | null; periodKey: number | null; startsAt: Date | null; endsAt: Date | null }
>('platform.open_periods', {  });

export const openPrivateMatch = /* @__PURE__ */ routine<
  { actor: Actor; reference: Argument<string>; setup: Argument<JsonArgument> },
  number
>('platform.open_private_match', { actor: ['_actor', 'platform.actor'], reference: ['_reference', 'text'], setup: ['_setup', 'jsonb'] });

export const openSession = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; refreshHash: Argument<string> },
  { sessionId: number | null; sessionEnded: boolean | null; id: number | null; username: string | null; email: string | null; state: 'active' | 'inactive' | 'banned' | null; stateReason: string | null; region: string | null; createdAt: Date | null; erasedAt: Date | null }
>('platform.open_session', { playerId: ['_player_id', 'bigint'], refreshHash: ['_refresh_hash', 'text'] });

export const packTeams = /* @__PURE__ */ routine<
  { seats: Argument<readonly (number)[]>; teams: Argument<number>; teamSize: Argument<number> },
  number[] | null
>('platform.pack_teams', { seats: ['_seats', 'integer[]'], teams: ['_teams', 'integer'], teamSize: ['_team_size', 'integer'] });

export const partyExpiry = /* @__PURE__ */ routine<
  Record<string, never>,
  Date
>('platform.party_expiry', {  });

export const partyOf = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint> },
  number | null
>('platform.party_of', { playerId: ['_player_id', 'bigint'] });

export const partyRoster = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  number[]
>('platform.party_roster', { id: ['_id', 'bigint'] });

export const payBadge = /* @__PURE__ */ routine<
  { badgeId: Argument<number | bigint>; playerId: Argument<number | bigint> },
  void
>('platform.pay_badge', { badgeId: ['_badge_id', 'bigint'], playerId: ['_player_id', 'bigint'] });

export const payRewards = /* @__PURE__ */ routine<
  { batch: Argument<number | bigint> },
  boolean
>('platform.pay_rewards', { batch: ['_batch', 'bigint'] });

export const periodKey = /* @__PURE__ */ routine<
  { board: Argument<never>; period: Argument<string>; at: Argument<Date> },
  number | null
>('platform.period_key', { board: ['_board', 'platform.boards'], period: ['_period', 'text'], at: ['_at', 'timestamp with time zone'] });

export const periodTimes = /* @__PURE__ */ routine<
  { timeZone: Argument<string>; period: Argument<string>; periodKey: Argument<number | bigint> },
  { startsAt: Date | null; endsAt: Date | null }
>('platform.period_times', { timeZone: ['_time_zone', 'text'], period: ['_period', 'text'], periodKey: ['_period_key', 'bigint'] });

export const placeAfter = /* @__PURE__ */ routine<
  { ranking: Argument<never>; regionId: Argument<number | bigint>; sortKey: Argument<number | bigint>; tieKey: Argument<number | bigint>; skipped: Argument<number | bigint> },
  { sortKey: number | null; tieKey: number | null }
>('platform.place_after', { ranking: ['_ranking', 'platform.ranking'], regionId: ['_region_id', 'bigint'], sortKey: ['_sort_key', 'bigint'], tieKey: ['_tie_key', 'bigint'], skipped: ['_skipped', 'bigint'] });

export const placesAbove = /* @__PURE__ */ routine<
  { ranking: Argument<never>; regionId: Argument<number | bigint>; sortKey: Argument<number | bigint>; tieKey: Argument<number | bigint> },
  { sortKey: number | null; tieKey: number | null }
>('platform.places_above', { ranking: ['_ranking', 'platform.ranking'], regionId: ['_region_id', 'bigint'], sortKey: ['_sort_key', 'bigint'], tieKey: ['_tie_key', 'bigint'] });

export const placesFrom = /* @__PURE__ */ routine<
  { ranking: Argument<never>; regionIds: Argument<readonly (number | bigint)[]>; sortKey: Argument<number | bigint>; tieKey: Argument<number | bigint>; count: Argument<number | bigint> },
  { sortKey: number | null; tieKey: number | null; playerId: number | null }
>('platform.places_from', { ranking: ['_ranking', 'platform.ranking'], regionIds: ['_region_ids', 'bigint[]'], sortKey: ['_sort_key', 'bigint'], tieKey: ['_tie_key', 'bigint'], count: ['_count', 'bigint'] });

export const placesIn = /* @__PURE__ */ routine<
  { ranking: Argument<never> },
  { regionId: number | null; sortKey: number | null; tieKey: number | null; playerId: number | null; ranked: boolean | null }
>('platform.places_in', { ranking: ['_ranking', 'platform.ranking'] });

export const placesOf = /* @__PURE__ */ routine<
  { ranking: Argument<never>; regionIds: Argument<readonly (number | bigint)[]>; playerIds: Argument<readonly (number | bigint)[]> },
  { sortKey: number | null; tieKey: number | null; playerId: number | null }
>('platform.places_of', { ranking: ['_ranking', 'platform.ranking'], regionIds: ['_region_ids', 'bigint[]'], playerIds: ['_player_ids', 'bigint[]'] });

export const playerNamedBy = /* @__PURE__ */ routine<
  { part: Argument<JsonArgument> },
  number | null
>('platform.player_named_by', { part: ['_part', 'jsonb'] });

export const previousPeriodKey = /* @__PURE__ */ routine<
  { board: Argument<never>; period: Argument<string> },
  number | null
>('platform.previous_period_key', { board: ['_board', 'platform.boards'], period: ['_period', 'text'] });

export const privilegedActor = /* @__PURE__ */ routine<
  Record<string, never>,
  { privileged: boolean | null; id: number | null }
>('platform.privileged_actor', {  });

export const pruneDeliveries = /* @__PURE__ */ routine<
  { before: Argument<Date>; batch: Argument<number | bigint> },
  number
>('platform.prune_deliveries', { before: ['_before', 'timestamp with time zone'], batch: ['_batch', 'bigint'] });

export const pruneIdempotencyKeys = /* @__PURE__ */ routine<
  { batch: Argument<number | bigint> },
  number
>('platform.prune_idempotency_keys', { batch: ['_batch', 'bigint'] });

export const pruneLive = /* @__PURE__ */ routine<
  { batch: Argument<number | bigint> },
  number
>('platform.prune_live', { batch: ['_batch', 'bigint'] });

export const pruneParties = /* @__PURE__ */ routine<
  { batch: Argument<number | bigint> },
  number
>('platform.prune_parties', { batch: ['_batch', 'bigint'] });

export const prunePasswordResets = /* @__PURE__ */ routine<
  { batch: Argument<number | bigint> },
  number
>('platform.prune_password_resets', { batch: ['_batch', 'bigint'] });

export const pruneQuotaUsage = /* @__PURE__ */ routine<
  { batch: Argument<number | bigint> },
  number
>('platform.prune_quota_usage', { batch: ['_batch', 'bigint'] });

export const pruneSignIns = /* @__PURE__ */ routine<
  { batch: Argument<number | bigint> },
  number
>('platform.prune_sign_ins', { batch: ['_batch', 'bigint'] });

export const pruneStoredAnswers = /* @__PURE__ */ routine<
  { batch: Argument<number | bigint> },
  number
>('platform.prune_stored_answers', { batch: ['_batch', 'bigint'] });

export const pruneTickets = /* @__PURE__ */ routine<
  { batch: Argument<number | bigint> },
  number
>('platform.prune_tickets', { batch: ['_batch', 'bigint'] });

export const publishStatisticsRebuild = /* @__PURE__ */ routine<
  Record<string, never>,
  void
>('platform.publish_statistics_rebuild', {  });

export const purgeDeletedBoards = /* @__PURE__ */ routine<
  { batch: Argument<number | bigint> },
  boolean
>('platform.purge_deleted_boards', { batch: ['_batch', 'bigint'] });

export const purgeDeletedText = /* @__PURE__ */ routine<
  { deletedBefore: Argument<Date>; batch: Argument<number | bigint> },
  number
>('platform.purge_deleted_text', { deletedBefore: ['_deleted_before', 'timestamp with time zone'], batch: ['_batch', 'bigint'] });

export const purgeEvidence = /* @__PURE__ */ routine<
  { reportedBefore: Argument<Date>; batch: Argument<number | bigint> },
  number
>('platform.purge_evidence', { reportedBefore: ['_reported_before', 'timestamp with time zone'], batch: ['_batch', 'bigint'] });

export const putConfig = /* @__PURE__ */ routine<
  { reference: Argument<string>; bytes: Argument<Uint8Array>; ifMatch: Argument<readonly (string)[]> },
  number
>('platform.put_config', { reference: ['_reference', 'text'], bytes: ['_bytes', 'bytea'], ifMatch: ['_if_match', 'text[]'] });

export const putOffer = /* @__PURE__ */ routine<
  { reference: Argument<string>; key: Argument<string>; name: Argument<string>; price: Argument<JsonArgument>; grants: Argument<JsonArgument>; maxUses: Argument<number>; limitPer: Argument<string>; startsAt: Argument<Date>; endsAt: Argument<Date>; onlyNew: Argument<boolean> },
  void
>('platform.put_offer', { reference: ['_reference', 'text'], key: ['_key', 'text'], name: ['_name', 'text'], price: ['_price', 'jsonb'], grants: ['_grants', 'jsonb'], maxUses: ['_max_uses', 'integer'], limitPer: ['_limit_per', 'text'], startsAt: ['_starts_at', 'timestamp with time zone'], endsAt: ['_ends_at', 'timestamp with time zone'], onlyNew: ['_only_new', 'boolean'] });

export const putProvider = /* @__PURE__ */ routine<
  { name: Argument<string>; kind: Argument<string>; authority: Argument<string>; settings: Argument<JsonArgument>; onlyNew: Argument<boolean> },
  void
>('platform.put_provider', { name: ['_name', 'text'], kind: ['_kind', 'text'], authority: ['_authority', 'text'], settings: ['_settings', 'jsonb'], onlyNew: ['_only_new', 'boolean'] });

export const putResource = /* @__PURE__ */ routine<
  { reference: Argument<string>; key: Argument<string>; name: Argument<string>; kind: Argument<string>; max: Argument<number | bigint>; clientGrantsPerDay: Argument<number | bigint>; onlyNew: Argument<boolean> },
  { gameId: number; key: string; name: string; kind: string; max: number | null; clientGrantsPerDay: number; deletedAt: Date | null }
>('platform.put_resource', { reference: ['_reference', 'text'], key: ['_key', 'text'], name: ['_name', 'text'], kind: ['_kind', 'text'], max: ['_max', 'bigint'], clientGrantsPerDay: ['_client_grants_per_day', 'bigint'], onlyNew: ['_only_new', 'boolean'] });

export const putSave = /* @__PURE__ */ routine<
  { actor: Actor; reference: Argument<string>; playerId: Argument<number | bigint>; key: Argument<string>; bytes: Argument<Uint8Array>; contentType: Argument<string>; public: Argument<boolean>; locked: Argument<boolean>; ifMatch: Argument<readonly (string)[]>; ifNoneMatch: Argument<readonly (string)[]> },
  { id: number; playerId: number; gameId: number; key: string; version: number; size: number; contentType: string; public: boolean; locked: boolean; updatedAt: Date }
>('platform.put_save', { actor: ['_actor', 'platform.actor'], reference: ['_reference', 'text'], playerId: ['_player_id', 'bigint'], key: ['_key', 'text'], bytes: ['_bytes', 'bytea'], contentType: ['_content_type', 'text'], public: ['_public', 'boolean'], locked: ['_locked', 'boolean'], ifMatch: ['_if_match', 'text[]'], ifNoneMatch: ['_if_none_match', 'text[]'] });

export const rankAmong = /* @__PURE__ */ routine<
  { playerIds: Argument<readonly (number | bigint)[]>; ranking: Argument<never>; regionIds: Argument<readonly (number | bigint)[]>; fromKey: Argument<number | bigint>; fromTie: Argument<number | bigint>; lead: Argument<number | bigint>; count: Argument<number | bigint> },
  { rank: number | null; playerId: number | null; sortKey: number | null; tieKey: number | null }
>('platform.rank_among', { playerIds: ['_player_ids', 'bigint[]'], ranking: ['_ranking', 'platform.ranking'], regionIds: ['_region_ids', 'bigint[]'], fromKey: ['_from_key', 'bigint'], fromTie: ['_from_tie', 'bigint'], lead: ['_lead', 'bigint'], count: ['_count', 'bigint'] });

export const rankInRegions = /* @__PURE__ */ routine<
  { ranking: Argument<never>; regionIds: Argument<readonly (number | bigint)[]>; fromKey: Argument<number | bigint>; fromTie: Argument<number | bigint>; lead: Argument<number | bigint>; count: Argument<number | bigint> },
  { rank: number | null; playerId: number | null; sortKey: number | null; tieKey: number | null }
>('platform.rank_in_regions', { ranking: ['_ranking', 'platform.ranking'], regionIds: ['_region_ids', 'bigint[]'], fromKey: ['_from_key', 'bigint'], fromTie: ['_from_tie', 'bigint'], lead: ['_lead', 'bigint'], count: ['_count', 'bigint'] });

export const rankListId = /* @__PURE__ */ routine<
  { ranking: Argument<never>; regionId: Argument<number | bigint> },
  number
>('platform.rank_list_id', { ranking: ['_ranking', 'platform.ranking'], regionId: ['_region_id', 'bigint'] });

export const rankingOf = /* @__PURE__ */ routine<
  { list: Argument<never> },
  { source: string | null; ownerId: number | null; period: string | null; periodKey: number | null }
>('platform.ranking_of', { list: ['_list', 'platform.rank_lists'] });

export const rankings = /* @__PURE__ */ routine<
  { periods: Argument<number | bigint> },
  { source: string | null; ownerId: number | null; period: string | null; periodKey: number | null }
>('platform.rankings', { periods: ['_periods', 'bigint'] });

export const ratingWindow = /* @__PURE__ */ routine<
  { queuedAt: Argument<Date> },
  number
>('platform.rating_window', { queuedAt: ['_queued_at', 'timestamp with time zone'] });

export const readAnswer = /* @__PURE__ */ routine<
  { keyHash: Argument<string>; bodyHash: Argument<string> },
  Json | null
>('platform.read_answer', { keyHash: ['_key_hash', 'text'], bodyHash: ['_body_hash', 'text'] });

export const readBoard = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  { id: number | null; gameId: number | null; game: string | null; key: string | null; name: string | null; order: string | null; keep: string | null; periods: Json | null; timeZone: string | null; decimals: number | null; min: Json | null; max: Json | null; clientScores: boolean | null; public: boolean | null; fromMatches: boolean | null; rewards: Json | null; createdAt: Date | null }
>('platform.read_board', { id: ['_id', 'bigint'] });

export const readConfig = /* @__PURE__ */ routine<
  { reference: Argument<string>; ifNoneMatch: Argument<readonly (string)[]> },
  { version: number | null; base64: string | null }
>('platform.read_config', { reference: ['_reference', 'text'], ifNoneMatch: ['_if_none_match', 'text[]'] });

export const readConversation = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint> },
  { id: number | null; name: string | null; creatorId: number | null; createdAt: Date | null; members: Json | null; unread: number | null; number: number | null; senderId: number | null; text: string | null; sentAt: Date | null; deletedAt: Date | null }
>('platform.read_conversation', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'] });

export const readEntries = /* @__PURE__ */ routine<
  { reference: Argument<string>; key: Argument<string>; refusal: Argument<string>; period: Argument<string>; previous: Argument<boolean>; date: Argument<string>; at: Argument<Date>; regionKey: Argument<string>; friendsOf: Argument<number | bigint>; around: Argument<number | bigint>; afterKey: Argument<number | bigint>; afterArrival: Argument<number | bigint>; limit: Argument<number | bigint> },
  { startsAt: Date | null; endsAt: Date | null; rank: number | null; playerId: number | null; username: string | null; displayName: string | null; value: Json | null; details: Json | null; achievedAt: Date | null; sortKey: string | null; arrival: number | null }
>('platform.read_entries', { reference: ['_reference', 'text'], key: ['_key', 'text'], refusal: ['_refusal', 'text'], period: ['_period', 'text'], previous: ['_previous', 'boolean'], date: ['_date', 'text'], at: ['_at', 'timestamp with time zone'], regionKey: ['_region_key', 'text'], friendsOf: ['_friends_of', 'bigint'], around: ['_around', 'bigint'], afterKey: ['_after_key', 'bigint'], afterArrival: ['_after_arrival', 'bigint'], limit: ['_limit', 'bigint'] });

export const readLeaderboard = /* @__PURE__ */ routine<
  { reference: Argument<string>; measure: Argument<'points' | 'best' | 'rating'>; regionKey: Argument<string>; friendsOf: Argument<number | bigint>; around: Argument<number | bigint>; afterKey: Argument<number | bigint>; afterId: Argument<number | bigint>; limit: Argument<number | bigint> },
  { rank: number | null; playerId: number | null; sortKey: number | null }
>('platform.read_leaderboard', { reference: ['_reference', 'text'], measure: ['_measure', 'platform.board_measure'], regionKey: ['_region_key', 'text'], friendsOf: ['_friends_of', 'bigint'], around: ['_around', 'bigint'], afterKey: ['_after_key', 'bigint'], afterId: ['_after_id', 'bigint'], limit: ['_limit', 'bigint'] });

export const readMatchDetails = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  { id: number | null; gameId: number | null; regionId: number | null; game: string | null; number: number | null; kind: 'single' | 'multiplayer' | null; region: string | null; state: 'to_be_started' | 'waiting_for_players' | 'in_progress' | 'finished' | null; difficulty: number | null; maxPlayers: number | null; players: Json | null; createdAt: Date | null; startedAt: Date | null; endedAt: Date | null; voidedAt: Date | null; claimedAt: Date | null; connection: string | null; mode: string | null; private: boolean | null; turn: Json | null; disputedAt: Date | null; endedBy: string | null; awaitsKey: boolean | null; overdueId: number | null }
>('platform.read_match_details', { id: ['_id', 'bigint'] });

export const readMessage = /* @__PURE__ */ routine<
  { actor: Actor; conversationId: Argument<number | bigint>; number: Argument<number | bigint> },
  { number: number | null; senderId: number | null; text: string | null; sentAt: Date | null; deletedAt: Date | null }
>('platform.read_message', { actor: ['_actor', 'platform.actor'], conversationId: ['_conversation_id', 'bigint'], number: ['_number', 'bigint'] });

export const readParty = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  { id: number | null; code: string | null; leaderId: number | null; members: Json | null; expiresAt: Date | null }
>('platform.read_party', { id: ['_id', 'bigint'] });

export const readPlayer = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  { id: number | null; username: string | null; email: string | null; state: 'active' | 'inactive' | 'banned' | null; stateReason: string | null; region: string | null; createdAt: Date | null; erasedAt: Date | null }
>('platform.read_player', { id: ['_id', 'bigint'] });

export const readProvider = /* @__PURE__ */ routine<
  { name: Argument<string> },
  { authority: string | null; settings: Json | null }
>('platform.read_provider', { name: ['_name', 'text'] });

export const readRanking = /* @__PURE__ */ routine<
  { ranking: Argument<never>; regionKey: Argument<string>; friendsOf: Argument<number | bigint>; around: Argument<number | bigint>; afterKey: Argument<number | bigint>; afterTie: Argument<number | bigint>; limit: Argument<number | bigint> },
  { rank: number | null; playerId: number | null; sortKey: number | null; tieKey: number | null }
>('platform.read_ranking', { ranking: ['_ranking', 'platform.ranking'], regionKey: ['_region_key', 'text'], friendsOf: ['_friends_of', 'bigint'], around: ['_around', 'bigint'], afterKey: ['_after_key', 'bigint'], afterTie: ['_after_tie', 'bigint'], limit: ['_limit', 'bigint'] });

export const readSave = /* @__PURE__ */ routine<
  { actor: Actor; reference: Argument<string>; playerId: Argument<number | bigint>; key: Argument<string>; version: Argument<number | bigint>; ifNoneMatch: Argument<readonly (string)[]> },
  { version: number | null; number: number | null; contentType: string | null; base64: string | null }
>('platform.read_save', { actor: ['_actor', 'platform.actor'], reference: ['_reference', 'text'], playerId: ['_player_id', 'bigint'], key: ['_key', 'text'], version: ['_version', 'bigint'], ifNoneMatch: ['_if_none_match', 'text[]'] });

export const readSeasonRatings = /* @__PURE__ */ routine<
  { reference: Argument<string>; seasonId: Argument<number | bigint>; regionKey: Argument<string>; friendsOf: Argument<number | bigint>; around: Argument<number | bigint>; afterKey: Argument<number | bigint>; afterId: Argument<number | bigint>; limit: Argument<number | bigint> },
  { rank: number | null; playerId: number | null; sortKey: number | null }
>('platform.read_season_ratings', { reference: ['_reference', 'text'], seasonId: ['_season_id', 'bigint'], regionKey: ['_region_key', 'text'], friendsOf: ['_friends_of', 'bigint'], around: ['_around', 'bigint'], afterKey: ['_after_key', 'bigint'], afterId: ['_after_id', 'bigint'], limit: ['_limit', 'bigint'] });

export const readSkills = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; scores: Argument<JsonArgument> },
  Json | null
>('platform.read_skills', { gameId: ['_game_id', 'bigint'], scores: ['_scores', 'jsonb'] });

export const rebuildGameDay = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; day: Argument<string> },
  number
>('platform.rebuild_game_day', { gameId: ['_game_id', 'bigint'], day: ['_day', 'date'] });

export const recomputePlayerStatistics = /* @__PURE__ */ routine<
  { playerIds: Argument<readonly (number | bigint)[]> },
  void
>('platform.recompute_player_statistics', { playerIds: ['_player_ids', 'bigint[]'] });

export const recordAttempts = /* @__PURE__ */ routine<
  { webhookId: Argument<number | bigint>; lease: Argument<string>; attempts: Argument<JsonArgument> },
  void
>('platform.record_attempts', { webhookId: ['_webhook_id', 'bigint'], lease: ['_lease', 'uuid'], attempts: ['_attempts', 'jsonb'] });

export const recordBan = /* @__PURE__ */ routine<
  { player: Argument<never> },
  void
>('platform.record_ban', { player: ['_player', 'platform.players'] });

export const recordMatch = /* @__PURE__ */ routine<
  { actor: Actor; reference: Argument<string>; setup: Argument<JsonArgument>; startedAt: Argument<Date>; endedAt: Argument<Date>; rated: Argument<JsonArgument> },
  number
>('platform.record_match', { actor: ['_actor', 'platform.actor'], reference: ['_reference', 'text'], setup: ['_setup', 'jsonb'], startedAt: ['_started_at', 'timestamp with time zone'], endedAt: ['_ended_at', 'timestamp with time zone'], rated: ['_rated', 'jsonb'] });

export const recordPurchase = /* @__PURE__ */ routine<
  { reference: Argument<string>; playerId: Argument<number | bigint>; price: Argument<string>; currency: Argument<string>; purchasedAt: Argument<Date> },
  { id: number; gameId: number; playerId: number; price: string; currency: string; purchasedAt: Date; refundedAt: Date | null }
>('platform.record_purchase', { reference: ['_reference', 'text'], playerId: ['_player_id', 'bigint'], price: ['_price', 'numeric'], currency: ['_currency', 'text'], purchasedAt: ['_purchased_at', 'timestamp with time zone'] });

export const recordWrongPassword = /* @__PURE__ */ routine<
  { source: Argument<string> },
  void
>('platform.record_wrong_password', { source: ['_source', 'text'] });

export const recountRankBlocks = /* @__PURE__ */ routine<
  { size: Argument<number | bigint> },
  void
>('platform.recount_rank_blocks', { size: ['_size', 'bigint'] });

export const refreshSession = /* @__PURE__ */ routine<
  { oldHash: Argument<string>; newHash: Argument<string> },
  { sessionId: number | null; sessionEnded: boolean | null; id: number | null; username: string | null; email: string | null; state: 'active' | 'inactive' | 'banned' | null; stateReason: string | null; region: string | null; createdAt: Date | null; erasedAt: Date | null }
>('platform.refresh_session', { oldHash: ['_old_hash', 'text'], newHash: ['_new_hash', 'text'] });

export const refundPurchase = /* @__PURE__ */ routine<
  { reference: Argument<string>; id: Argument<number | bigint> },
  { id: number; gameId: number; playerId: number; price: string; currency: string; purchasedAt: Date; refundedAt: Date | null }
>('platform.refund_purchase', { reference: ['_reference', 'text'], id: ['_id', 'bigint'] });

export const refuse = /* @__PURE__ */ routine<
  { code: Argument<string>; subject?: Argument<string> | undefined },
  void
>('platform.refuse', { code: ['_code', 'text'], subject: ['_subject', 'text'] });

export const refuseIfBanned = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint> },
  void
>('platform.refuse_if_banned', { playerId: ['_player_id', 'bigint'] });

export const refuseIfBlocked = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; otherIds: Argument<readonly (number | bigint)[]> },
  void
>('platform.refuse_if_blocked', { playerId: ['_player_id', 'bigint'], otherIds: ['_other_ids', 'bigint[]'] });

export const refuseIfMuted = /* @__PURE__ */ routine<
  { actor: Actor },
  void
>('platform.refuse_if_muted', { actor: ['_actor', 'platform.actor'] });

export const refuseWithFallback = /* @__PURE__ */ routine<
  { code: Argument<string>; olderCode: Argument<string>; subject: Argument<string> },
  void
>('platform.refuse_with_fallback', { code: ['_code', 'text'], olderCode: ['_older_code', 'text'], subject: ['_subject', 'text'] });

export const regionId = /* @__PURE__ */ routine<
  { nameKey: Argument<string> },
  number
>('platform.region_id', { nameKey: ['_name_key', 'text'] });

export const rememberScore = /* @__PURE__ */ routine<
  { board: Argument<never>; score: Argument<never> },
  void
>('platform.remember_score', { board: ['_board', 'platform.boards'], score: ['_score', 'platform.board_scores'] });

export const rememberSignIn = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; provider: Argument<string>; subject: Argument<string> },
  void
>('platform.remember_sign_in', { playerId: ['_player_id', 'bigint'], provider: ['_provider', 'text'], subject: ['_subject', 'text'] });

export const removeMember = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint>; playerId: Argument<number | bigint> },
  void
>('platform.remove_member', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'], playerId: ['_player_id', 'bigint'] });

export const removePartyMember = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint>; playerId: Argument<number | bigint> },
  void
>('platform.remove_party_member', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'], playerId: ['_player_id', 'bigint'] });

export const removeResults = /* @__PURE__ */ routine<
  { reference: Argument<string>; playerId: Argument<number | bigint> },
  void
>('platform.remove_results', { reference: ['_reference', 'text'], playerId: ['_player_id', 'bigint'] });

export const renameConversation = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint>; name: Argument<string> },
  number
>('platform.rename_conversation', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'], name: ['_name', 'text'] });

export const reportResult = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint>; scores: Argument<JsonArgument> },
  number
>('platform.report_result', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'], scores: ['_scores', 'jsonb'] });

export const requestPasswordReset = /* @__PURE__ */ routine<
  { emailKey: Argument<string>; codeHash: Argument<string>; network: Argument<string> },
  { playerId: number | null; username: string | null; email: string | null }
>('platform.request_password_reset', { emailKey: ['_email_key', 'text'], codeHash: ['_code_hash', 'text'], network: ['_network', 'text'] });

export const requireActive = /* @__PURE__ */ routine<
  { actor: Actor; ids: Argument<readonly (number | bigint)[]> },
  void
>('platform.require_active', { actor: ['_actor', 'platform.actor'], ids: ['_ids', 'bigint[]'] });

export const requireActor = /* @__PURE__ */ routine<
  { actor: Actor },
  boolean
>('platform.require_actor', { actor: ['_actor', 'platform.actor'] });

export const requireDisputed = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  number
>('platform.require_disputed', { id: ['_id', 'bigint'] });

export const requireEligible = /* @__PURE__ */ routine<
  { actor: Actor; gameId: Argument<number | bigint>; regionId: Argument<number | bigint>; playerIds: Argument<readonly (number | bigint)[]> },
  void
>('platform.require_eligible', { actor: ['_actor', 'platform.actor'], gameId: ['_game_id', 'bigint'], regionId: ['_region_id', 'bigint'], playerIds: ['_player_ids', 'bigint[]'] });

export const requireMatchPlayer = /* @__PURE__ */ routine<
  { actor: Actor; matchId: Argument<number | bigint> },
  boolean
>('platform.require_match_player', { actor: ['_actor', 'platform.actor'], matchId: ['_match_id', 'bigint'] });

export const requireMember = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint> },
  boolean
>('platform.require_member', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'] });

export const requireOpenRoster = /* @__PURE__ */ routine<
  { actor: Actor; match: Argument<never> },
  void
>('platform.require_open_roster', { actor: ['_actor', 'platform.actor'], match: ['_match', 'platform.matches'] });

export const requireOwnSingleMatch = /* @__PURE__ */ routine<
  { actor: Actor; gameId: Argument<number | bigint>; kind: Argument<'single' | 'multiplayer'>; playerIds: Argument<readonly (number | bigint)[]> },
  void
>('platform.require_own_single_match', { actor: ['_actor', 'platform.actor'], gameId: ['_game_id', 'bigint'], kind: ['_kind', 'platform.match_kind'], playerIds: ['_player_ids', 'bigint[]'] });

export const requirePartyMayQueue = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; ticket: Argument<never> },
  void
>('platform.require_party_may_queue', { playerId: ['_player_id', 'bigint'], ticket: ['_ticket', 'platform.queue_tickets'] });

export const requirePlayer = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  boolean
>('platform.require_player', { id: ['_id', 'bigint'] });

export const requirePlaying = /* @__PURE__ */ routine<
  { matchId: Argument<number | bigint>; playerId: Argument<number | bigint> },
  void
>('platform.require_playing', { matchId: ['_match_id', 'bigint'], playerId: ['_player_id', 'bigint'] });

export const requireProvider = /* @__PURE__ */ routine<
  { name: Argument<string>; authority: Argument<string> },
  void
>('platform.require_provider', { name: ['_name', 'text'], authority: ['_authority', 'text'] });

export const requireResources = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; grants: Argument<JsonArgument> },
  void
>('platform.require_resources', { gameId: ['_game_id', 'bigint'], grants: ['_grants', 'jsonb'] });

export const requireUndecided = /* @__PURE__ */ routine<
  { turn: Argument<never> },
  void
>('platform.require_undecided', { turn: ['_turn', 'platform.turn_states'] });

export const requireWebhook = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  boolean
>('platform.require_webhook', { id: ['_id', 'bigint'] });

export const requireWholeResult = /* @__PURE__ */ routine<
  { id: Argument<number | bigint>; scores: Argument<JsonArgument> },
  void
>('platform.require_whole_result', { id: ['_id', 'bigint'], scores: ['_scores', 'jsonb'] });

export const resetPassword = /* @__PURE__ */ routine<
  { codeHash: Argument<string>; passwordHash: Argument<string> },
  number
>('platform.reset_password', { codeHash: ['_code_hash', 'text'], passwordHash: ['_password_hash', 'text'] });

export const resign = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint> },
  number
>('platform.resign', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'] });

export const retryDelivery = /* @__PURE__ */ routine<
  { webhookId: Argument<number | bigint>; id: Argument<number | bigint> },
  { id: number | null; webhookId: number | null; messageId: string | null; type: string | null; data: Json | null; state: string | null; attempts: number | null; lastAttemptAt: Date | null; lastStatus: number | null; lastError: string | null; nextAttemptAt: Date | null; createdAt: Date | null; isUndelivered: boolean | null }
>('platform.retry_delivery', { webhookId: ['_webhook_id', 'bigint'], id: ['_id', 'bigint'] });

export const revokeAward = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; badgeId: Argument<number | bigint> },
  void
>('platform.revoke_award', { playerId: ['_player_id', 'bigint'], badgeId: ['_badge_id', 'bigint'] });

export const roster = /* @__PURE__ */ routine<
  { matchId: Argument<number | bigint> },
  number[]
>('platform.roster', { matchId: ['_match_id', 'bigint'] });

export const rotateWebhookSecret = /* @__PURE__ */ routine<
  { id: Argument<number | bigint>; secret: Argument<string> },
  { id: number | null; url: string | null; types: string[] | null; paused: boolean | null; failing: boolean | null; failingSince: Date | null; lastError: string | null; createdAt: Date | null }
>('platform.rotate_webhook_secret', { id: ['_id', 'bigint'], secret: ['_secret', 'text'] });

export const sanctionTerms = /* @__PURE__ */ routine<
  { reason: Argument<string>; endsAt: Argument<Date> },
  string
>('platform.sanction_terms', { reason: ['_reason', 'text'], endsAt: ['_ends_at', 'timestamp with time zone'] });

export const saveBucket = /* @__PURE__ */ routine<
  { key: Argument<string> },
  number
>('platform.save_bucket', { key: ['_key', 'text'] });

export const seasonAt = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; at: Argument<Date> },
  { id: number; gameId: number; name: string; startsAt: Date; endsAt: Date }
>('platform.season_at', { gameId: ['_game_id', 'bigint'], at: ['_at', 'timestamp with time zone'] });

export const seasonSigma = /* @__PURE__ */ routine<
  { totals: Argument<never> },
  number | null
>('platform.season_sigma', { totals: ['_totals', 'platform.player_games'] });

export const seatTickets = /* @__PURE__ */ routine<
  { matchId: Argument<number | bigint>; tickets: Argument<readonly (never)[]> },
  void
>('platform.seat_tickets', { matchId: ['_match_id', 'bigint'], tickets: ['_tickets', 'platform.queue_tickets[]'] });

export const seekMatch = /* @__PURE__ */ routine<
  { actor: Actor; reference: Argument<string>; playerId: Argument<number | bigint>; size: Argument<number | bigint>; minSize: Argument<number | bigint>; teams: Argument<number | bigint>; mode: Argument<string>; asParty: Argument<boolean> },
  number | null
>('platform.seek_match', { actor: ['_actor', 'platform.actor'], reference: ['_reference', 'text'], playerId: ['_player_id', 'bigint'], size: ['_size', 'bigint'], minSize: ['_min_size', 'bigint'], teams: ['_teams', 'bigint'], mode: ['_mode', 'text'], asParty: ['_as_party', 'boolean'] });

export const sendMessage = /* @__PURE__ */ routine<
  { actor: Actor; conversationId: Argument<number | bigint>; text: Argument<string> },
  number
>('platform.send_message', { actor: ['_actor', 'platform.actor'], conversationId: ['_conversation_id', 'bigint'], text: ['_text', 'text'] });

export const sessionExpiry = /* @__PURE__ */ routine<
  Record<string, never>,
  Date
>('platform.session_expiry', {  });

export const setDisplayName = /* @__PURE__ */ routine<
  { id: Argument<number | bigint>; displayName: Argument<string>; key: Argument<string> },
  number
>('platform.set_display_name', { id: ['_id', 'bigint'], displayName: ['_display_name', 'text'], key: ['_key', 'text'] });

export const setPassword = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; hash: Argument<string>; ownSessionId: Argument<number | bigint> },
  void
>('platform.set_password', { playerId: ['_player_id', 'bigint'], hash: ['_hash', 'text'], ownSessionId: ['_own_session_id', 'bigint'] });

export const setReportState = /* @__PURE__ */ routine<
  { id: Argument<number | bigint>; state: Argument<string>; note: Argument<string> },
  { id: number; reporterId: number | null; playerId: number; reason: string; conversationId: number | null; messageNumber: number | null; evidence: string | null; gameId: number | null; matchNumber: number | null; state: string; note: string | null; createdAt: Date; closedAt: Date | null }
>('platform.set_report_state', { id: ['_id', 'bigint'], state: ['_state', 'text'], note: ['_note', 'text'] });

export const setScores = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint>; scores: Argument<JsonArgument> },
  number
>('platform.set_scores', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'], scores: ['_scores', 'jsonb'] });

export const settleMatch = /* @__PURE__ */ routine<
  { id: Argument<number | bigint>; rated: Argument<JsonArgument> },
  Json | null
>('platform.settle_match', { id: ['_id', 'bigint'], rated: ['_rated', 'jsonb'] });

export const sideOf = /* @__PURE__ */ routine<
  { matchId: Argument<number | bigint>; playerId: Argument<number | bigint> },
  number
>('platform.side_of', { matchId: ['_match_id', 'bigint'], playerId: ['_player_id', 'bigint'] });

export const signInHash = /* @__PURE__ */ routine<
  { provider: Argument<string>; subject: Argument<string> },
  string
>('platform.sign_in_hash', { provider: ['_provider', 'text'], subject: ['_subject', 'text'] });

export const signInWait = /* @__PURE__ */ routine<
  { source: Argument<string> },
  number | null
>('platform.sign_in_wait', { source: ['_source', 'text'] });

export const skillsToFinish = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint>; scores: Argument<JsonArgument>; rated: Argument<JsonArgument> },
  Json | null
>('platform.skills_to_finish', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'], scores: ['_scores', 'jsonb'], rated: ['_rated', 'jsonb'] });

export const skillsToRecord = /* @__PURE__ */ routine<
  { actor: Actor; reference: Argument<string>; setup: Argument<JsonArgument>; rated: Argument<JsonArgument> },
  Json | null
>('platform.skills_to_record', { actor: ['_actor', 'platform.actor'], reference: ['_reference', 'text'], setup: ['_setup', 'jsonb'], rated: ['_rated', 'jsonb'] });

export const skipAudit = /* @__PURE__ */ routine<
  Record<string, never>,
  void
>('platform.skip_audit', {  });

export const spendQuota = /* @__PURE__ */ routine<
  { actor: Actor; quota: Argument<string>; amount?: Argument<number | bigint> | undefined; otherId?: Argument<number | bigint> | undefined },
  void
>('platform.spend_quota', { actor: ['_actor', 'platform.actor'], quota: ['_quota', 'text'], amount: ['_amount', 'bigint'], otherId: ['_other_id', 'bigint'] });

export const splitRankBlock = /* @__PURE__ */ routine<
  { size: Argument<number | bigint> },
  boolean
>('platform.split_rank_block', { size: ['_size', 'bigint'] });

export const startClientMatch = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  void
>('platform.start_client_match', { id: ['_id', 'bigint'] });

export const startDaysRebuild = /* @__PURE__ */ routine<
  Record<string, never>,
  void
>('platform.start_days_rebuild', {  });

export const startOfDay = /* @__PURE__ */ routine<
  { day: Argument<string>; timeZone: Argument<string> },
  Date
>('platform.start_of_day', { day: ['_day', 'date'], timeZone: ['_time_zone', 'text'] });

export const startRankLists = /* @__PURE__ */ routine<
  { size: Argument<number | bigint>; periods: Argument<number | bigint> },
  boolean
>('platform.start_rank_lists', { size: ['_size', 'bigint'], periods: ['_periods', 'bigint'] });

export const startStatisticsRebuild = /* @__PURE__ */ routine<
  Record<string, never>,
  void
>('platform.start_statistics_rebuild', {  });

export const startTurns = /* @__PURE__ */ routine<
  { id: Argument<number | bigint>; inAnyGame: Argument<boolean> },
  void
>('platform.start_turns', { id: ['_id', 'bigint'], inAnyGame: ['_in_any_game', 'boolean'] });

export const storeAnswer = /* @__PURE__ */ routine<
  { keyHash: Argument<string>; bodyHash: Argument<string>; playerId: Argument<number | bigint>; answer: Argument<JsonArgument> },
  Json
>('platform.store_answer', { keyHash: ['_key_hash', 'text'], bodyHash: ['_body_hash', 'text'], playerId: ['_player_id', 'bigint'], answer: ['_answer', 'json'] });

export const storeEntry = /* @__PURE__ */ routine<
  { entry: Argument<never> },
  void
>('platform.store_entry', { entry: ['_entry', 'platform.board_entries'] });

export const storeEvent = /* @__PURE__ */ routine<
  { type: Argument<string>; data: Argument<JsonArgument>; playerIds: Argument<readonly (number | bigint)[]> },
  void
>('platform.store_event', { type: ['_type', 'text'], data: ['_data', 'jsonb'], playerIds: ['_player_ids', 'bigint[]'] });

export const storeTicket = /* @__PURE__ */ routine<
  { ticket: Argument<never> },
  void
>('platform.store_ticket', { ticket: ['_ticket', 'platform.queue_tickets'] });

export const submitScore = /* @__PURE__ */ routine<
  { actor: Actor; reference: Argument<string>; key: Argument<string>; playerId: Argument<number | bigint>; score: Argument<string>; details: Argument<JsonArgument> },
  { periods: Json | null }
>('platform.submit_score', { actor: ['_actor', 'platform.actor'], reference: ['_reference', 'text'], key: ['_key', 'text'], playerId: ['_player_id', 'bigint'], score: ['_score', 'numeric'], details: ['_details', 'json'] });

export const takeAnnouncements = /* @__PURE__ */ routine<
  { after: Argument<number | bigint> },
  string
>('platform.take_announcements', { after: ['_after', 'bigint'] });

export const takeMatchOffBoards = /* @__PURE__ */ routine<
  { matchId: Argument<number | bigint> },
  void
>('platform.take_match_off_boards', { matchId: ['_match_id', 'bigint'] });

export const takeTurn = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint>; number: Argument<number | bigint>; data: Argument<string>; nextPlayerId: Argument<number | bigint> },
  { matchId: number; number: number; playerId: number; data: string; takenAt: Date }
>('platform.take_turn', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'], number: ['_number', 'bigint'], data: ['_data', 'text'], nextPlayerId: ['_next_player_id', 'bigint'] });

export const tendRankBlocks = /* @__PURE__ */ routine<
  { size: Argument<number | bigint> },
  boolean
>('platform.tend_rank_blocks', { size: ['_size', 'bigint'] });

export const ticketPlayers = /* @__PURE__ */ routine<
  { ticket: Argument<never> },
  number[]
>('platform.ticket_players', { ticket: ['_ticket', 'platform.queue_tickets'] });

export const ticketSeats = /* @__PURE__ */ routine<
  { ticket: Argument<never> },
  number
>('platform.ticket_seats', { ticket: ['_ticket', 'platform.queue_tickets'] });

export const topKey = /* @__PURE__ */ routine<
  Record<string, never>,
  number
>('platform.top_key', {  });

export const tryResetCode = /* @__PURE__ */ routine<
  { codeHash: Argument<string>; source: Argument<string> },
  boolean
>('platform.try_reset_code', { codeHash: ['_code_hash', 'text'], source: ['_source', 'text'] });

export const turnDeadline = /* @__PURE__ */ routine<
  { matchId: Argument<number | bigint> },
  Date | null
>('platform.turn_deadline', { matchId: ['_match_id', 'bigint'] });

export const uncountMatch = /* @__PURE__ */ routine<
  { id: Argument<number | bigint>; gameId: Argument<number | bigint> },
  void
>('platform.uncount_match', { id: ['_id', 'bigint'], gameId: ['_game_id', 'bigint'] });

export const unfriend = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint>; otherId: Argument<number | bigint> },
  void
>('platform.unfriend', { playerId: ['_player_id', 'bigint'], otherId: ['_other_id', 'bigint'] });

export const unlinkIdentity = /* @__PURE__ */ routine<
  { actor: Actor; playerId: Argument<number | bigint>; provider: Argument<string>; subject: Argument<string> },
  void
>('platform.unlink_identity', { actor: ['_actor', 'platform.actor'], playerId: ['_player_id', 'bigint'], provider: ['_provider', 'text'], subject: ['_subject', 'text'] });

export const unmutePlayer = /* @__PURE__ */ routine<
  { playerId: Argument<number | bigint> },
  void
>('platform.unmute_player', { playerId: ['_player_id', 'bigint'] });

export const unratedSkills = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; scores: Argument<JsonArgument>; rated: Argument<JsonArgument> },
  Json | null
>('platform.unrated_skills', { gameId: ['_game_id', 'bigint'], scores: ['_scores', 'jsonb'], rated: ['_rated', 'jsonb'] });

export const updateBoard = /* @__PURE__ */ routine<
  { reference: Argument<string>; key: Argument<string>; changes: Argument<JsonArgument> },
  number
>('platform.update_board', { reference: ['_reference', 'text'], key: ['_key', 'text'], changes: ['_changes', 'jsonb'] });

export const updatePlayer = /* @__PURE__ */ routine<
  { id: Argument<number | bigint>; username: Argument<string>; usernameKey: Argument<string>; email: Argument<string>; emailKey: Argument<string>; regionKey: Argument<string> },
  number
>('platform.update_player', { id: ['_id', 'bigint'], username: ['_username', 'text'], usernameKey: ['_username_key', 'text'], email: ['_email', 'text'], emailKey: ['_email_key', 'text'], regionKey: ['_region_key', 'text'] });

export const updateSeason = /* @__PURE__ */ routine<
  { reference: Argument<string>; id: Argument<number | bigint>; name: Argument<string>; startsAt: Argument<Date>; endsAt: Argument<Date> },
  { id: number; gameId: number; name: string; startsAt: Date; endsAt: Date }
>('platform.update_season', { reference: ['_reference', 'text'], id: ['_id', 'bigint'], name: ['_name', 'text'], startsAt: ['_starts_at', 'timestamp with time zone'], endsAt: ['_ends_at', 'timestamp with time zone'] });

export const updateWebhook = /* @__PURE__ */ routine<
  { id: Argument<number | bigint>; url: Argument<string>; types: Argument<readonly (string)[]>; paused: Argument<boolean> },
  { id: number | null; url: string | null; types: string[] | null; paused: boolean | null; failing: boolean | null; failingSince: Date | null; lastError: string | null; createdAt: Date | null }
>('platform.update_webhook', { id: ['_id', 'bigint'], url: ['_url', 'text'], types: ['_types', 'text[]'], paused: ['_paused', 'boolean'] });

export const useOffer = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; playerId: Argument<number | bigint>; key: Argument<string> },
  Json
>('platform.use_offer', { gameId: ['_game_id', 'bigint'], playerId: ['_player_id', 'bigint'], key: ['_key', 'text'] });

export const utcDay = /* @__PURE__ */ routine<
  { time: Argument<Date> },
  string
>('platform.utc_day', { time: ['_time', 'timestamp with time zone'] });

export const validRatings = /* @__PURE__ */ routine<
  { gameId: Argument<number | bigint>; scores: Argument<JsonArgument>; rated: Argument<JsonArgument> },
  Json | null
>('platform.valid_ratings', { gameId: ['_game_id', 'bigint'], scores: ['_scores', 'jsonb'], rated: ['_rated', 'jsonb'] });

export const visibleMessages = /* @__PURE__ */ routine<
  { actor: Actor },
  { conversationId: number | null; number: number | null; senderId: number | null; text: string | null; sentAt: Date | null; deletedAt: Date | null }
>('platform.visible_messages', { actor: ['_actor', 'platform.actor'] });

export const voidAbandonedMatches = /* @__PURE__ */ routine<
  { createdBefore: Argument<Date>; batch: Argument<number | bigint> },
  number
>('platform.void_abandoned_matches', { createdBefore: ['_created_before', 'timestamp with time zone'], batch: ['_batch', 'bigint'] });

export const voidMatch = /* @__PURE__ */ routine<
  { actor: Actor; id: Argument<number | bigint>; isAdmin: Argument<boolean> },
  void
>('platform.void_match', { actor: ['_actor', 'platform.actor'], id: ['_id', 'bigint'], isAdmin: ['_is_admin', 'boolean'] });

export const wakeWebhook = /* @__PURE__ */ routine<
  { id: Argument<number | bigint> },
  void
>('platform.wake_webhook', { id: ['_id', 'bigint'] });

export const withBoardSettings = /* @__PURE__ */ routine<
  { board: Argument<never>; settings: Argument<JsonArgument> },
  { id: number; gameId: number | null; key: string; name: string; sortOrder: string; keep: string; periods: string[]; timeZone: string; decimals: number; minScore: string | null; maxScore: string | null; clientScores: boolean; isPublic: boolean; fromMatches: boolean; rewards: Json; createdAt: Date }
>('platform.with_board_settings', { board: ['_board', 'platform.boards'], settings: ['_settings', 'jsonb'] });

export const withScore = /* @__PURE__ */ routine<
  { board: Argument<never>; entry: Argument<never>; score: Argument<never> },
  { playerId: number; boardId: number; period: string; periodKey: number; regionId: number | null; value: string; sortKey: number; arrival: number; achievedAt: Date; details: Json | null; hasHistory: boolean }
>('platform.with_score', { board: ['_board', 'platform.boards'], entry: ['_entry', 'platform.board_entries'], score: ['_score', 'platform.board_scores'] });

export const withdrawReports = /* @__PURE__ */ routine<
  { matchId: Argument<number | bigint>; side: Argument<number> },
  void
>('platform.withdraw_reports', { matchId: ['_match_id', 'bigint'], side: ['_side', 'integer'] });

export const withoutPlayer = /* @__PURE__ */ routine<
  { part: Argument<JsonArgument>; playerId: Argument<number | bigint> },
  Json
>('platform.without_player', { part: ['_part', 'jsonb'], playerId: ['_player_id', 'bigint'] });

export const writeScores = /* @__PURE__ */ routine<
  { id: Argument<number | bigint>; scores: Argument<JsonArgument>; running: Argument<boolean> },
  void
>('platform.write_scores', { id: ['_id', 'bigint'], scores: ['_scores', 'jsonb'], running: ['_running', 'boolean'] });

export const writeTeams = /* @__PURE__ */ routine<
  { match: Argument<never>; players: Argument<JsonArgument> },
  void
>('platform.write_teams', { match: ['_match', 'platform.matches'], players: ['_players', 'jsonb'] });
