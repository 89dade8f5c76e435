import clsx from "clsx";
import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { Fragment, type ReactNode } from "react";
import type { Piece } from "@/lib/domain/problems/problem-types";
import { printSounds } from "@/lib/domain/problems/sounds";

// Private-use characters stand in for gaps and blanks, so that formatting can run across them.
const BLANK = "\uE002";
const GAP = /(\uE000\d+\uE001|\uE002)/;
const WORD_WITH_GAP = /(\S*[\uE000\uE002]\S*)/;
const OPTIONS = { gfm: true, breaks: true };

interface MarkdownProps {
  /** Markdown, or pieces of it with numbered gaps between them. */
  text: string | Piece[];
  /** One line of text, in which nothing starts a list or a heading. */
  inline?: boolean;
  gap?: (index: number) => ReactNode;
  /** Shown in place of `___`. */
  blank?: ReactNode;
  className?: string;
}

type Fillers = Pick<MarkdownProps, "gap" | "blank">;

/** Builds elements from the lexer's tokens, so that HTML and links in content stay plain text. */
export function Markdown({ text, inline, className, ...fillers }: MarkdownProps): ReactNode {
  const pieces = typeof text === "string" ? [text] : text;
  const source = printSounds(
    pieces.map((piece) => (typeof piece === "number" ? `\uE000${piece}\uE001` : piece)).join(""),
  ).replace(/_{3,}/g, BLANK);
  if (inline) {
    return <span className={className}>{render(Lexer.lexInline(source, OPTIONS), fillers)}</span>;
  }
  return (
    <div className={clsx("space-y-[0.7em]", className)}>
      {render(Lexer.lex(source, OPTIONS), fillers)}
    </div>
  );
}

export function Blank(): ReactNode {
  return (
    <span className="relative mx-0.5 inline-block h-[1em] w-[3em] border-b-2 border-current align-[-0.15em]">
      <span className="sr-only">blank</span>
    </span>
  );
}

function render(tokens: Token[], fillers: Fillers): ReactNode {
  return tokens.map((token, index) => (
    <Fragment key={index}>{renderToken(token as MarkedToken, fillers)}</Fragment>
  ));
}

function renderToken(token: MarkedToken, fillers: Fillers): ReactNode {
  const children =
    "tokens" in token && token.tokens
      ? render(token.tokens, fillers)
      : "text" in token && renderText(token.text, fillers);
  switch (token.type) {
    case "paragraph":
    case "code":
      return <p className="whitespace-pre-wrap">{children}</p>;
    case "heading":
      return <p className="text-[1.1em] font-semibold">{children}</p>;
    case "blockquote":
      return (
        <blockquote className="space-y-[0.7em] border-l-4 border-accent-200 pl-4">
          {children}
        </blockquote>
      );
    case "list":
      return renderList(token, fillers);
    case "table":
      return renderTable(token, fillers);
    case "strong":
      return <strong className="font-bold text-accent-800">{children}</strong>;
    case "em":
      return <em>{children}</em>;
    case "del":
      return <del>{children}</del>;
    case "br":
      return <br />;
    case "hr":
      return <hr />;
    case "def":
      return renderText(token.raw, fillers);
    default:
      return children;
  }
}

function renderList(list: Tokens.List, fillers: Fillers): ReactNode {
  const items = list.items.map((item, index) => (
    <li key={index}>{render(item.tokens, fillers)}</li>
  ));
  return list.ordered ? (
    <ol start={Number(list.start)} className="list-decimal space-y-1 pl-[1.6em] text-left">
      {items}
    </ol>
  ) : (
    <ul className="list-disc space-y-1 pl-[1.2em] text-left">{items}</ul>
  );
}

function renderTable(table: Tokens.Table, fillers: Fillers): ReactNode {
  return (
    <table className="text-left text-[0.9em] [&_:is(th,td)]:border [&_:is(th,td)]:border-neutral-300 [&_:is(th,td)]:px-1.5 [&_:is(th,td)]:py-1 sm:[&_:is(th,td)]:px-3">
      <thead className="bg-accent-50">
        <tr>
          {table.header.map((cell, index) => (
            <th key={index} scope="col" className="font-semibold">
              {render(cell.tokens, fillers)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="bg-surface">
        {table.rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, index) => (
              <td key={index}>{render(cell.tokens, fillers)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A gap stays on one line with the letters and punctuation that touch it. */
function renderText(text: string, { gap, blank = <Blank /> }: Fillers): ReactNode {
  return text.split(WORD_WITH_GAP).map((run, index) =>
    index % 2 === 0 ? (
      run
    ) : (
      <span key={index} className="whitespace-nowrap">
        {run.split(GAP).map((bit, place) => (
          <Fragment key={place}>
            {place % 2 === 0 ? bit : bit === BLANK ? blank : gap?.(Number(bit.slice(1, -1)))}
          </Fragment>
        ))}
      </span>
    ),
  );
}
