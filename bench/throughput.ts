import { expectPage, measure, percentile, type Timings } from "./support/load";
import { giveAnswer, type Pupil } from "./support/pupil";

const CONNECTIONS = 16;
// Both servers keep getting faster for a few thousand requests, and single rounds differ by a quarter.
const WARM_UPS = 4;
const ROUNDS = 9;
const PAGES_PER_ROUND = 500;
const FLOOR_FACTOR = 3;

interface Round {
  ratio: number;
  wordgrove: Timings;
  floor: Timings;
}

/** The median round, and the ratio of every round in turn. */
export interface Comparison extends Round {
  ratios: number[];
}

/** Warm-ups, then rounds that alternate with the floor's, so that both meet the same machine. */
async function compare(
  count: number,
  own: (index: number) => Promise<unknown>,
  empty: () => Promise<unknown>,
): Promise<Comparison> {
  const rounds: Round[] = [];
  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    const floor = await measure(count * FLOOR_FACTOR, CONNECTIONS, empty);
    const wordgrove = await measure(count, CONNECTIONS, (index) => own(round * count + index));
    if (round >= WARM_UPS)
      rounds.push({ ratio: wordgrove.perSecond / floor.perSecond, wordgrove, floor });
  }
  const ratios = rounds.map(({ ratio }) => ratio);
  return { ...(rounds[ratios.indexOf(percentile(ratios, 0.5))] as Round), ratios };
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
