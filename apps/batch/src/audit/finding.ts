/** What an audit finds out about one wrong or labelled solution. */

export const AUDIT_COLUMNS = ["solution", "expected", "verdict", "caught_by", "message"];

export type Finding = {
  solution: string;
  expected: string;
  verdict: string;
  /** The first case that it fails. */
  caught_by?: string;
  message?: string;
  /** Detail: whether it got a verdict that it should not have. */
  isSurprise: boolean;
};

/** `lines` are for the closing summary. */
export type Audit = { findings: Finding[]; lines: string[] };
