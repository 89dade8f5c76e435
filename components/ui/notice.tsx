import clsx from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const TONES = {
  info: { Icon: Info, look: "border-la-200 bg-la-50 text-la-800" },
  success: { Icon: CircleCheck, look: "border-primary-200 bg-primary-50 text-primary-800" },
  warning: { Icon: TriangleAlert, look: "border-sun-200 bg-sun-50 text-sun-800" },
  danger: { Icon: CircleAlert, look: "border-danger-200 bg-danger-50 text-danger-800" },
};

export type NoticeTone = keyof typeof TONES;

interface NoticeProps {
  tone?: NoticeTone;
  title?: ReactNode;
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Notice({
  tone = "info",
  title,
  action,
  className,
  children,
}: NoticeProps): ReactNode {
  const { Icon, look } = TONES[tone];
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      className={clsx("flex items-center gap-3 rounded-2xl border px-4 py-3", look, className)}
    >
      <Icon className="size-5 shrink-0" />
      <div className="min-w-0 flex-1">
        {title && <p className="font-semibold">{title}</p>}
        {children}
      </div>
      {action}
    </div>
  );
}
