import type { Course } from "../course/course";
import { letterOf } from "../scoring/score";
import { nextSkillToLearn, scoreOf, type Standing } from "../scoring/standing";
import { proficiencySkills } from "./choose-problems";
import type { Session } from "./session";
import type { AfficiencySummary, SessionReport } from "./views";

function afficiencySummary(standing: Standing): AfficiencySummary {
  const { highestScore, goal } = standing;
  return { highestScore, score: scoreOf(standing), goal, goalLetter: letterOf(goal) };
}

export function sessionReport(session: Session, standing: Standing, course: Course): SessionReport {
  switch (session.kind) {
    case "learning": {
      const next = nextSkillToLearn(standing, session.skillId ?? undefined);
      const nextSkill = next && { id: next.id, name: next.name };
      return { kind: "learning", passed: session.ending === "passed", nextSkill };
    }
    case "proficiency": {
      const changes = session.slots.flatMap(({ skillId, firstTry }) => {
        const skillName = course.skills.get(skillId)?.name ?? "A skill that has left the course";
        return firstTry ? [{ skillId, skillName, from: firstTry.from, to: firstTry.to }] : [];
      });
      return { kind: "proficiency", changes, hasMore: proficiencySkills(standing).length > 0 };
    }
    case "afficiency":
      return { kind: "afficiency", ...afficiencySummary(standing) };
  }
}
