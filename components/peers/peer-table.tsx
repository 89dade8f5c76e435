import { Award } from "lucide-react";
import type { ReactNode } from "react";
import { HomeTable } from "@/components/home/home-table";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { ordinal } from "@/lib/domain/course/grades";
import { type Subject, SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import {
  achievementText,
  HONOR_NAMES,
  type PeerGroup,
  REMARKS,
} from "@/lib/domain/peers/peer-group";
import { CongratulateButton } from "./congratulate-button";

const COLUMNS = ["Position", "Student", "Honors", "Latest Achievement", "Congratulations"];

export function PeerTable({ group, subject }: { group: PeerGroup; subject: Subject }): ReactNode {
  return (
    <Card flush data-subject={subject}>
      <HomeTable caption={`${SUBJECT_NAMES[subject]} peer board`} columns={COLUMNS}>
        <tbody>
          {group.rankings[subject].map(({ id, name, isSelf, rank, honor }) => {
            const achievement = group.achievements.find(
              (each) => each.learnerId === id && each.subject === subject,
            );
            return (
              <tr key={id} className={isSelf ? "bg-accent-50" : undefined}>
                <td className="-order-1 w-20 text-lg font-semibold text-accent-700 max-sm:w-12">
                  {ordinal(rank)}
                </td>
                <th scope="row" className="text-base font-medium max-sm:order-0 max-sm:w-2/3">
                  {isSelf ? `${name} (you)` : name}
                </th>
                <td>
                  {honor && (
                    <Badge tone="warning">
                      <Award /> {HONOR_NAMES[honor]}
                    </Badge>
                  )}
                </td>
                <td className="whitespace-normal first-letter:uppercase max-sm:w-full">
                  {achievement && achievementText(achievement)}
                  {achievement?.congratulations.map((each, index) => (
                    <small key={index}>{`${each.name}: “${REMARKS[each.remark]}”`}</small>
                  ))}
                </td>
                <td className="sm:w-44">
                  {achievement && !isSelf && <CongratulateButton achievement={achievement} />}
                </td>
              </tr>
            );
          })}
        </tbody>
      </HomeTable>
    </Card>
  );
}
