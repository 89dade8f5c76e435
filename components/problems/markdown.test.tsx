import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import type { Piece } from "@/lib/domain/problems/problem-types";
import { Markdown } from "./markdown";

function html(text: string | Piece[], inline = false): string {
  const markdown = <Markdown text={text} inline={inline} gap={(index) => <i>{index}</i>} />;
  return renderToStaticMarkup(markdown).replace(/ class="[^"]*"|<\/?(span|div)[^>]*>/g, "");
}

test("HTML and links stay text", () => {
  expect(html("<script>go()</script>")).toBe("&lt;script&gt;go()&lt;/script&gt;");
  expect(html("[a](javascript:go) ![b](https://example.com/b.png)")).toBe("<p>a b</p>");
});

test("formatting, spaces and line breaks run across gaps", () => {
  expect(html(["**The ", 0, "** ", 1, "\nran.\n\nun", 2])).toBe(
    "<p><strong>The <i>0</i></strong> <i>1</i><br/>ran.</p><p>un<i>2</i></p>",
  );
});

test("a blank alone on a line is not a rule, and sounds are printed", () => {
  expect(html("___\n[[sh]] & “it's”")).toBe("<p>blank<br/>/sh/ &amp; “it&#x27;s”</p>");
});

test("an option that looks like a list item stays as written", () => {
  expect(html("1. *Mix* well", true)).toBe("1. <em>Mix</em> well");
});
