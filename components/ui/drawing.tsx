import type { ReactNode, SVGProps } from "react";
import drawings from "./drawings.svg";

/** Goes inside an `<svg>`. The drawings are one cached file, so no page or script carries their paths. */
export function Drawing({ name, ...props }: SVGProps<SVGUseElement> & { name: string }): ReactNode {
  return <use href={`${drawings.src}#${name}`} {...props} />;
}
