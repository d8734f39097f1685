/** Works each answer out once, and keeps it for as long as its subject lives. */
export function remembered<Subject extends object, Answer>(
  find: (subject: Subject) => Answer,
): (subject: Subject) => Answer {
  const known = new WeakMap<Subject, Answer>();
  return (subject) => {
    if (!known.has(subject)) known.set(subject, find(subject));
    return known.get(subject)!;
  };
}
