export type Block =
  | { kind: "heading" | "paragraph"; text: string }
  | { kind: "table"; columns: string[]; rows: string[][] }
  | { kind: "link"; label: string; url: string };

/** A mail's content. All of it is plain text, so nothing that a user typed can become markup. */
export interface Letter {
  subject: string;
  blocks: Block[];
}

export interface RenderedLetter {
  subject: string;
  html: string;
  text: string;
}

export const heading = (text: string): Block => ({ kind: "heading", text });
export const paragraph = (text: string): Block => ({ kind: "paragraph", text });

/** A line break in a subject would start a new header. */
function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

function escape(text: string): string {
  return oneLine(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

// Mail programs drop style sheets, so each element carries its own.
const GREEN = "#187a41";
const CELL =
  "padding:6px 10px 6px 0;border-bottom:1px solid #e5e0d5;text-align:left;font-size:14px";

function blockHtml(block: Block): string {
  switch (block.kind) {
    case "heading":
      return `<h2 style="margin:24px 0 8px;font-size:17px">${escape(block.text)}</h2>`;
    case "paragraph":
      return `<p style="margin:12px 0">${escape(block.text)}</p>`;
    case "link":
      return `<p style="margin:20px 0"><a href="${escape(block.url)}" style="display:inline-block;padding:10px 18px;border-radius:10px;background:${GREEN};color:#fff;text-decoration:none">${escape(block.label)}</a></p>`;
    case "table": {
      const row = (tag: string, cells: string[]): string =>
        `<tr>${cells.map((cell) => `<${tag} style="${CELL}">${escape(cell)}</${tag}>`).join("")}</tr>`;
      const rows = [row("th", block.columns), ...block.rows.map((cells) => row("td", cells))];
      return `<table style="width:100%;border-collapse:collapse">${rows.join("")}</table>`;
    }
  }
}

function blockText(block: Block): string {
  switch (block.kind) {
    case "heading":
    case "paragraph":
      return oneLine(block.text);
    case "link":
      return oneLine(`${block.label}: ${block.url}`);
    case "table":
      return block.rows
        .map(([first, ...rest]) => {
          const figures = rest.map((cell, index) => `${block.columns[index + 1]} ${cell}`);
          return oneLine(`- ${first}: ${figures.join(", ")}`);
        })
        .join("\n");
  }
}

export function renderLetter({ subject, blocks }: Letter): RenderedLetter {
  const html = [
    '<!doctype html><html lang="en"><head><meta charset="utf-8">',
    `<meta name="viewport" content="width=device-width"><title>${escape(subject)}</title></head>`,
    '<body style="margin:0;padding:16px;background:#fff;color:#26231d;font:16px/1.5 Arial,sans-serif">',
    '<div style="max-width:600px;margin:auto">',
    `<p style="margin:0;font-size:20px;font-weight:bold;color:${GREEN}">Wordgrove</p>`,
    `<h1 style="margin:12px 0;font-size:21px;line-height:1.3">${escape(subject)}</h1>`,
    ...blocks.map(blockHtml),
    "</div></body></html>",
  ].join("\n");
  return { subject: oneLine(subject), html, text: `${blocks.map(blockText).join("\n\n")}\n` };
}
