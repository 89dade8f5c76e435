import type { Context } from "../context";

/** The actor's own classes by name, for the switch between them. */
export async function listTaughtClasses({
  db,
  actor,
}: Context): Promise<{ id: string; name: string }[]> {
  const classes = await db.class.findMany({
    where: { archivedAt: null, teachers: { some: { teacherId: actor.id } } },
    select: { id: true, name: true },
  });
  return classes.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}
