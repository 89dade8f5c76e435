import { expectPage, measure, percentile, type Timings } from "./support/load";
import { giveAnswer, type Pupil } from "./support/pupil";

const CONNECTIONS = 16;
const WARM_UPS = 2;
const ROUNDS = 3;
const PAGES_PER_ROUND = 500;
const FLOOR_FACTOR = 3;

export interface Comparison {
  ratio: number;
  wordgrove: Timings;
  floor: Timings;
}

/** Warm-ups, then rounds that alternate with the floor's, so that both meet the same machine. */
async function compare(
  count: number,
  own: (index: number) => Promise<unknown>,
  empty: () => Promise<unknown>,
): Promise<Comparison> {
  const rounds: Comparison[] = [];
  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    const floor = await measure(count * FLOOR_FACTOR, CONNECTIONS, empty);
    const wordgrove = await measure(count, CONNECTIONS, (index) => own(round * count + index));
    if (round >= WARM_UPS)
      rounds.push({ ratio: wordgrove.perSecond / floor.perSecond, wordgrove, floor });
  }
  const median = percentile(
    rounds.map(({ ratio }) => ratio),
    0.5,
  );
  return rounds.find(({ ratio }) => ratio === median) as Comparison;
}

/** Each round takes its own learners through their whole lessons, so every round has the same mix. */
export function compareAnswers(
  url: string,
  floorUrl: string,
  pupils: Pupil[],
): Promise<Comparison> {
  const group = Math.floor(pupils.length / (WARM_UPS + ROUNDS));
  const count = group * (pupils[0]?.answers.length ?? 0);
  const turns = new Map<Pupil, Promise<void>>();
  const answer = (index: number): Promise<void> => {
    const pupil = pupils[Math.floor(index / count) * group + (index % group)] as Pupil;
    const turn = (turns.get(pupil) ?? Promise.resolve()).then(() => giveAnswer(url, pupil));
    turns.set(pupil, turn);
    return turn;
  };
  return compare(count, answer, () => expectPage(`${floorUrl}/handler`, undefined, ["empty"], {}));
}

export function openHome(url: string, { learner, token }: Pupil): Promise<void> {
  return expectPage(`${url}/home`, token, [
    learner.firstName,
    "Progress Summary",
    "Top Performers",
    "</html>",
  ]);
}

export function compareHome(url: string, floorUrl: string, pupils: Pupil[]): Promise<Comparison> {
  return compare(
    PAGES_PER_ROUND,
    (index) => openHome(url, pupils[index % pupils.length] as Pupil),
    () => expectPage(`${floorUrl}/empty`, undefined, ["Empty"]),
  );
}
