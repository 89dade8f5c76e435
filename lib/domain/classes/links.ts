export function classLink(classId: string, tab = ""): string {
  return `/classes/${classId}${tab && `/${tab}`}`;
}

export function learnerLink(learnerId: string, tab = ""): string {
  return `/learners/${learnerId}${tab && `/${tab}`}`;
}
