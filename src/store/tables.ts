import { sql } from "drizzle-orm";
import type { Db } from "../runtime/database.ts";

/** Each table that has this column, with its text columns. Asking SQLite for them means that none can be missed. */
export function tablesWith(db: Db, column: string, except: readonly string[]): Map<string, string[]> {
  const rows = db.all<{ table: string; columns: string }>(sql`
    SELECT t.name AS "table", json_group_array(c.name) FILTER (WHERE c.type LIKE 'text') AS columns
    FROM sqlite_schema t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND t.name NOT IN ${except} GROUP BY t.name HAVING max(c.name = ${column})`);
  return new Map(rows.map(({ table, columns }) => [table, JSON.parse(columns) as string[]]));
}
