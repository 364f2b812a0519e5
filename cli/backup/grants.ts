import { sql } from 'kysely';
import type { Database } from '../../functions/shared/database/database.ts';
import { schemaOids } from './catalogue.ts';

/** Who besides its owner may use an object, as the statements that would give and take those rights. */
interface Grants {
  readonly object: string;
  readonly give: readonly string[];
  readonly take: readonly string[];
}

const GRANTEE = sql`case grantee when 0 then 'public' else grantee::regrole::text end`;
const OPTION = sql`case when is_grantable then ' with grant option' else '' end`;

export async function readGrants(database: Database, schemas: readonly string[]): Promise<Grants[]> {
  const ours = schemaOids(schemas);
  // Columns come after tables, since revoking from a table revokes from its columns too.
  const { rows } = await sql<Grants>`
    with objects (rank, target, columns, owner, acl) as (
      select 1, format('schema %I', nspname), '', nspowner, nspacl from pg_namespace where oid in ${ours}
      union all
      select 2, format('%s %s', case relkind when 'S' then 'sequence' else 'table' end, oid::regclass), '',
        relowner, relacl
      from pg_class where relkind in ('r', 'p', 'v', 'm', 'S') and relnamespace in ${ours}
      union all
      select 3, format('routine %s', oid::regprocedure), '', proowner, coalesce(proacl, acldefault('f', proowner))
      from pg_proc where pronamespace in ${ours}
      union all
      select 4, format('type %s', oid::regtype), '', typowner, coalesce(typacl, acldefault('T', typowner))
      from pg_type where typtype in ('e', 'd') and typnamespace in ${ours}
      union all
      select 5, format('table %s', attrelid::regclass), format('(%I)', attname), relowner, attacl
      from pg_attribute join pg_class c on c.oid = attrelid
      where relkind in ('r', 'p', 'v', 'm') and attnum > 0 and not attisdropped and relnamespace in ${ours}
    )
    select target || columns as object,
      array(
        select format('grant %s on %s to %s%s',
          string_agg(privilege_type || columns, ', ' order by privilege_type), target, ${GRANTEE}, ${OPTION})
        from aclexplode(acl) where grantee <> owner group by grantee, is_grantable order by 1
      ) as give,
      array(
        select distinct format('revoke all %s on %s from %s', columns, target, ${GRANTEE})
        from aclexplode(acl) where grantee <> owner
      ) as take
    from objects order by rank
  `.execute(database);
  return rows;
}

/** The statements that set up the schemas' default privileges. */
export async function readDefaultGrants(database: Database, schemas: readonly string[]): Promise<string[]> {
  const { rows } = await sql<{ statement: string }>`
    select format('alter default privileges for role %s in schema %s grant %s on %s to %s%s',
      defaclrole::regrole, defaclnamespace::regnamespace, privilege_type,
      case defaclobjtype when 'r' then 'tables' when 'S' then 'sequences' when 'f' then 'routines' else 'types' end,
      ${GRANTEE}, ${OPTION}) as statement
    from pg_default_acl, aclexplode(defaclacl) where defaclnamespace in ${schemaOids(schemas)}
  `.execute(database);
  return rows.map(({ statement }) => statement);
}

/** The statements that give each object the rights that its namesake had before. */
export function regrant(before: readonly Grants[], now: readonly Grants[]): string[] {
  const wanted = new Map(before.map(({ object, give }) => [object, give]));
  return now.flatMap(({ object, give, take }) => {
    const former = wanted.get(object);
    return former && former.join() !== give.join() ? [...take, ...former] : [];
  });
}
