import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { FlashDeck } from "@/components/course/flash-deck";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { LinkTabs } from "@/components/ui/link-tabs";
import { PageHeader } from "@/components/ui/page-header";
import { gradeName } from "@/lib/domain/course/grades";
import { chapterLink, flashcardLink } from "@/lib/domain/practice/links";
import { readCourseAddress } from "@/lib/domain/practice/read-address";
import { getWordCards } from "@/lib/server/progress/get-word-cards";

export const metadata: Metadata = { title: "Flash cards" };

const DECKS = [
  ["primary", "Primary words"],
  ["additional", "Additional words"],
] as const;

export default async function FlashCardPage({ searchParams }: PageProps): Promise<ReactNode> {
  const query = await searchParams;
  const { chapter = 1, ...address } = readCourseAddress(query);
  const keywordType = query.keyword_type === "additional" ? "additional" : "primary";
  const { grade, chapters, cards } = await getWordCards(await pageContext(), {
    grade: address.grade,
    chapter,
    keywordType,
  });

  const deckTabs = DECKS.map(([type, label]) => ({
    href: flashcardLink(grade, chapter, type),
    label,
    current: type === keywordType,
  }));
  const chapterTabs = chapters.map(({ id, name }) => ({
    href: flashcardLink(grade, id, keywordType),
    label: id,
    name: `Chapter ${id}: ${name}`,
    current: id === chapter,
  }));
  return (
    <div data-subject="voc" className="mx-auto w-full max-w-4xl">
      <PageHeader
        back={{
          href: chapterLink({ subject: "voc", grade }, chapter),
          label: `${gradeName(grade)} Vocabulary`,
        }}
        title={chapters.find(({ id }) => id === chapter)?.name ?? "Flash cards"}
        actions={<LinkTabs label="Words" tabs={deckTabs} />}
      />
      {cards.length > 0 ? (
        <FlashDeck
          key={`${grade} ${chapter} ${keywordType}`}
          cards={cards}
          grade={grade}
          hasLessons={keywordType === "primary"}
        />
      ) : (
        <Card>
          <EmptyState title="Sorry! Vocabulary cards are not available yet.">
            Try another chapter or grade.
          </EmptyState>
        </Card>
      )}
      {chapters.length > 1 && (
        <LinkTabs label="Chapter" showLabel tabs={chapterTabs} className="mx-auto mt-6" />
      )}
    </div>
  );
}
