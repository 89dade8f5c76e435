"use client";

import { useEffect, useRef, type ReactNode } from "react";
import { UsernameInput } from "@/components/forms/username-input";
import { Button } from "@/components/ui/button";
import { Input, Select } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { call } from "@/lib/client/call";
import { useForm } from "@/lib/client/use-form";
import { NewPasswordFields, readNewPassword } from "./new-password-fields";

interface FirstAdminFormProps {
  token: string;
  timeZones: string[];
}

export function FirstAdminForm({ token, timeZones }: FirstAdminFormProps): ReactNode {
  const zoneSelect = useRef<HTMLSelectElement>(null);
  useEffect(() => {
    const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
    if (zoneSelect.current && timeZones.includes(own)) zoneSelect.current.value ||= own;
  }, [timeZones]);

  const { formProps, submitProps, error } = useForm(async (fields) => {
    const { username = "", firstName = "", lastName = "", school = "", timeZone = "" } = fields;
    await call("/userauth:createFirstAdmin", {
      token,
      username,
      password: readNewPassword(fields),
      first_name: firstName,
      last_name: lastName,
      email: fields.email || undefined,
      organization_name: school,
      time_zone: timeZone,
    });
    window.location.replace("/");
  });

  return (
    <form {...formProps} className="grid gap-4 sm:grid-cols-2">
      <Input
        label="School or center"
        name="school"
        required
        maxLength={100}
        autoComplete="organization"
      />
      <Select label="Time zone" name="timeZone" required ref={zoneSelect} defaultValue="">
        <option value="" disabled>
          Choose one
        </option>
        {timeZones.map((zone) => (
          <option key={zone} value={zone}>
            {zone.replaceAll("_", " ")}
          </option>
        ))}
      </Select>
      <Input
        label="First name"
        name="firstName"
        required
        maxLength={100}
        autoComplete="given-name"
      />
      <Input
        label="Last name"
        name="lastName"
        required
        maxLength={100}
        autoComplete="family-name"
      />
      <UsernameInput autoComplete="username" spellCheck={false} />
      <Input label="E-mail (optional)" name="email" type="email" autoComplete="email" />
      <NewPasswordFields />
      {error && (
        <Notice tone="danger" className="sm:col-span-2">
          {error}
        </Notice>
      )}
      <Button {...submitProps} className="sm:col-span-2">
        Create the admin account
      </Button>
    </form>
  );
}
