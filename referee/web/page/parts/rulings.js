// The kinds of ruling, as the API's Ruling has them: which field names a player, and what its amount means.

export const KINDS = {
  warn: { label: "Warning", who: "player" },
  score: { label: "Score adjustment", who: "player", figure: "Points" },
  cards: { label: "Penalty cards", who: "player", figure: "Cards" },
  pause: { label: "Clocks paused" },
  resume: { label: "Clocks resumed" },
  clock: { label: "Clock adjustment", who: "player", figure: "Seconds" },
  undo: { label: "Undo", figure: "Back to move" },
  void: { label: "Deal void" },
  forfeit: { label: "Forfeit", who: "player" },
  result: { label: "Match awarded", who: "winners" },
  withdraw: { label: "Ruling withdrawn" },
  uphold: { label: "Logged moves upheld" },
};

export function rulingText({ kind, by, why, player, winners = [], amount, supersedes }) {
  const { label = kind, figure } = KINDS[kind] ?? {};
  const details = [
    player,
    ...winners,
    figure && `${figure.toLowerCase()} ${amount}`,
    supersedes && `in place of ruling ${supersedes}`,
  ];
  return `${[label, ...details].filter(Boolean).join(", ")}. ${by}: ${why}`;
}
