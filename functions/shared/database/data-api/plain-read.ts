const QUERY = /^\s*(select|with)\b/i;
const WRITING_WORD = /\b(insert|update|delete|merge|into|nextval|setval|pg_notify)\b/i;
/** Our routines are always called with their schema, as in `platform.befriend(`. All but one may write. */
const ROUTINE_CALL = /\.(?!check_caller\()\s*("[^"]+"|\w+)\s*\(/;

/** Whether a statement certainly changes nothing. When in doubt, it says no. */
export function isPlainRead(sql: string): boolean {
  return QUERY.test(sql) && !WRITING_WORD.test(sql) && !ROUTINE_CALL.test(sql);
}
