/** The list of classes, with its “New class” dialog open. */
export const NEW_CLASS_LINK = "/classes?new=1";

export function classLink(classId: string, tab = ""): string {
  return `/classes/${classId}${tab && `/${tab}`}`;
}

export function learnerLink(learnerId: string, tab = ""): string {
  return `/learners/${learnerId}${tab && `/${tab}`}`;
}
