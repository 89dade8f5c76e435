"use client";

import { Archive, GraduationCap, Images, Printer, School } from "lucide-react";
import { useState, type ReactNode } from "react";
import { ChangeButton } from "@/components/forms/change-button";
import { FormDialog } from "@/components/forms/form-dialog";
import { NamedOptions } from "@/components/forms/options";
import { useChange } from "@/components/forms/use-change";
import { Button } from "@/components/ui/button";
import { Switch } from "@/components/ui/checkbox";
import { Select } from "@/components/ui/field";
import { call } from "@/lib/client/call";
import { showClassCode } from "@/lib/domain/classes/pictures";
import type { Named, SignInCard } from "@/lib/domain/classes/views";
import { gradeName } from "@/lib/domain/course/grades";
import { CardSheet } from "./cards/card-sheet";
import { type ClassDetails, EditClassDialog, SchoolYearDialog } from "./class-dialogs";
import { Facts, ItemList, ItemRow, SettingsCard, SettingsGrid } from "./settings-card";

interface ClassSettingsProps {
  details: ClassDetails;
  archived: boolean;
  signInCode: string | null;
  pictureCards: SignInCard[];
  colleagues: (Named & { teaches: boolean })[];
  actorId: string;
}

export function ClassSettings(props: ClassSettingsProps): ReactNode {
  const { details, archived } = props;
  const [open, setOpen] = useState<"edit" | "year" | "archive">();
  const close = (): void => setOpen(undefined);
  const setArchived = (to: boolean): Promise<unknown> =>
    call("/classes:archiveClass", { class_id: details.id, archived: to });
  const button = (dialog: typeof open, label: string): ReactNode => (
    <Button variant="secondary" size="sm" onClick={() => setOpen(dialog)}>
      {label}
    </Button>
  );
  return (
    <SettingsGrid>
      <SettingsCard
        title="Class"
        icon={<School />}
        actions={
          <>
            {button("edit", "Edit class")}
            {!archived && button("year", "Start a new school year")}
          </>
        }
      >
        <Facts
          facts={{
            Name: details.name,
            Grade: details.schoolGrade === null ? "Mixed grades" : gradeName(details.schoolGrade),
          }}
        />
      </SettingsCard>
      <Teachers {...props} />
      {!archived && <PictureSignIn {...props} />}
      <SettingsCard
        title="Archive"
        icon={<Archive />}
        actions={
          archived ? (
            <ChangeButton
              variant="primary"
              work={() => setArchived(false)}
              confirmation="Restored the class."
            >
              Restore class
            </ChangeButton>
          ) : (
            button("archive", "Archive class")
          )
        }
      >
        <p className="text-muted">
          Put a class away when you no longer teach it. Its learners keep their accounts and their
          work, and you can restore it at any time.
        </p>
      </SettingsCard>
      {open === "edit" && <EditClassDialog of={details} onClose={close} />}
      {open === "year" && <SchoolYearDialog classes={[details]} onClose={close} />}
      {open === "archive" && (
        <FormDialog
          title={`Archive ${details.name}?`}
          description="Its teachers will no longer see its learners, and its class code will stop working. If you will teach some of them again, move those first."
          submitLabel="Archive"
          danger
          onClose={close}
          save={() => setArchived(true).then(() => "Archived the class.")}
        />
      )}
    </SettingsGrid>
  );
}

function Teachers({ details, colleagues, actorId }: ClassSettingsProps): ReactNode {
  const [open, setOpen] = useState<"add" | "leave">();
  const close = (): void => setOpen(undefined);
  const others = colleagues.filter(({ teaches }) => !teaches);
  const setTeacher = (teacher_id: string, teaches: boolean): Promise<unknown> =>
    call("/classes:setTeacher", { class_id: details.id, teacher_id, teaches });
  return (
    <SettingsCard
      title="Teachers"
      icon={<GraduationCap />}
      actions={
        <Button variant="secondary" size="sm" onClick={() => setOpen("add")}>
          Add a teacher
        </Button>
      }
    >
      <ItemList empty="Nobody teaches this class yet.">
        {colleagues
          .filter(({ teaches }) => teaches)
          .map(({ id, name }) => (
            <ItemRow
              key={id}
              action={
                id === actorId ? (
                  <Button variant="ghost" size="sm" onClick={() => setOpen("leave")}>
                    Leave class
                  </Button>
                ) : (
                  <ChangeButton
                    about={name}
                    work={() => setTeacher(id, false)}
                    confirmation={`${name} no longer teaches this class.`}
                  >
                    Remove
                  </ChangeButton>
                )
              }
            >
              {name} {id === actorId && <span className="text-muted">(you)</span>}
            </ItemRow>
          ))}
      </ItemList>
      {open === "add" && (
        <FormDialog
          title="Add a teacher"
          description="Every teacher of a class can see its reports and change its learners."
          submitLabel="Add"
          onClose={close}
          save={({ teacher = "" }) => setTeacher(teacher, true).then(() => "Added the teacher.")}
        >
          <Select
            label="Teacher"
            name="teacher"
            required
            hint="Someone missing? Your administrator makes staff accounts."
          >
            <option value="">{others.length > 0 ? "Choose one" : "No other teachers yet"}</option>
            <NamedOptions items={others} />
          </Select>
        </FormDialog>
      )}
      {open === "leave" && (
        <FormDialog
          title={`Leave ${details.name}?`}
          description="You will no longer see it. Its other teachers can add you back."
          submitLabel="Leave"
          danger
          onClose={close}
          save={() =>
            setTeacher(actorId, false).then(() => ({
              done: "You have left the class.",
              next: "/classes",
            }))
          }
        />
      )}
    </SettingsCard>
  );
}

function PictureSignIn({ details, signInCode, pictureCards }: ClassSettingsProps): ReactNode {
  const [change, pending] = useChange();
  const [printing, setPrinting] = useState(false);
  const on = signInCode !== null;
  return (
    <SettingsCard
      title="Picture sign-in"
      icon={<Images />}
      actions={
        pictureCards.length > 0 && (
          <Button variant="secondary" size="sm" onClick={() => setPrinting(true)}>
            <Printer /> Print picture cards
          </Button>
        )
      }
    >
      <p className="text-muted">
        Children in Kindergarten to grade 2 find their animal and tap three pictures. Anyone with
        the class code can see their first names and initials.
      </p>
      <Switch
        label="Log in with a class code and pictures"
        className="mt-2"
        checked={pending ? !on : on}
        onChange={() =>
          pending ||
          change(
            () => call("/classes:setPictureSignIn", { class_id: details.id, enabled: !on }),
            `Picture sign-in is ${on ? "off" : "on"}.`,
          )
        }
      />
      {on && (
        <div className="mt-2 rounded-2xl bg-sunken p-4">
          <p className="text-sm text-muted">Class code</p>
          <p className="font-reader text-3xl font-bold tracking-widest">
            {showClassCode(signInCode)}
          </p>
          <p className="mt-1 text-sm text-neutral-700">
            {pictureCards.length > 0
              ? "On the login page, choose Log in with pictures. A device remembers the code."
              : "Nobody in this class is in Kindergarten to grade 2 yet."}
          </p>
        </div>
      )}
      {printing && <CardSheet cards={pictureCards} onDone={() => setPrinting(false)} />}
    </SettingsCard>
  );
}
