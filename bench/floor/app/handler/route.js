export function POST() {
  return Response.json({ empty: true });
}
