name: Wealth and Work
order: 7
words:
  - word: subsidy
    pos: noun
    means: public money paid to support an activity
    examples:
      - The ferry needs a subsidy.
      - Farmers lost their subsidy.
    cloze: A government subsidy covers half the railway’s costs to keep fares low.
  - word: remuneration
    pos: noun
    means: payment for work
    examples:
      - The post offers fair remuneration.
      - She asked about remuneration.
    cloze: Volunteers receive no remuneration for their labor, not even a token wage.
    avoid:
      - subsidy
  - word: dearth
    pos: noun
    means: a shortage
    examples:
      - There is a dearth of evidence.
      - A dearth of rain ruined crops.
    cloze: Wards closed because of a dearth of nurses.
  - word: plethora
    pos: noun
    means: an excessive amount
    examples:
      - We face a plethora of forms.
      - A plethora of rules slows work.
    cloze: With a plethora of options, far too many, shoppers froze.
  - word: solvency
    pos: noun
    means: the ability to pay one’s debts
    examples:
      - Auditors doubt the bank’s solvency.
      - Cuts restored solvency.
    cloze: With assets again exceeding debts, the firm returned to solvency.
    avoid:
      - equilibrium
  - word: acumen
    pos: noun
    means: keen practical judgment
    examples:
      - She has political acumen.
      - His legal acumen won the case.
    cloze: Her shrewd business acumen let her spot every good deal.
    avoid:
      - guile
  - word: inflation
    pos: noun
    means: a general rise in prices
    examples:
      - Inflation erodes savings.
      - Wages lagged behind inflation.
    cloze: With inflation at ten percent, everything costs more each month.
  - word: accrue
    pos: verb
    means: to build up over time
    examples:
      - Benefits accrue slowly.
      - Vacation days accrue monthly.
    cloze: Interest will accrue on the loan day by day.
  - word: allocate
    pos: verb
    means: to set aside for a purpose
    examples:
      - We allocate an hour to questions.
      - Cities allocate funds yearly.
    cloze: The budget must allocate a share of the money to each department.
  - word: liquidate
    pos: verb
    means: to sell off for cash
    examples:
      - They must liquidate the estate.
      - The shop will liquidate its stock.
    cloze: The bankrupt firm had to liquidate its assets, turning all into cash.
    avoid:
      - divest
  - word: procure
    pos: verb
    means: to get by effort
    examples:
      - Can you procure tickets?
      - Armies procure supplies.
    cloze: After weeks of searching, she managed to procure the rare drug from a supplier.
  - word: augment
    pos: verb
    means: to make greater by adding
    examples:
      - Volunteers augment the staff.
      - Maps augment the text.
    cloze: He took a second job to augment his income.
    avoid:
      - ameliorate
  - word: reimburse
    pos: verb
    means: to pay back for money spent
    examples:
      - We reimburse travel costs.
      - Please reimburse me for lunch.
    cloze: Keep your receipts, and the firm will reimburse you.
  - word: divest
    pos: verb
    means: to rid of holdings or rights
    examples:
      - The fund will divest from coal.
      - They moved to divest him of his title.
    cloze: The judge had to divest herself of the shares to avoid a conflict.
    avoid:
      - liquidate
  - word: fiscal
    pos: adjective
    means: relating to public money or budgets
    examples:
      - The fiscal year ends in June.
      - The state faces a fiscal crisis.
    cloze: Taxing and spending make up a government’s fiscal policy.
  - word: exorbitant
    pos: adjective
    means: unreasonably high in price
    examples:
      - The rent is exorbitant.
      - They charge exorbitant fees.
    cloze: Thirty dollars for a bottle of water is exorbitant.
  - word: parsimonious
    pos: adjective
    means: very unwilling to spend
    examples:
      - A parsimonious board refused repairs.
      - He is parsimonious with praise.
    cloze: The parsimonious millionaire reused tea bags to save pennies.
    avoid:
      - mercenary
  - word: assiduous
    pos: adjective
    means: showing steady, careful effort
    examples:
      - She is an assiduous researcher.
      - Assiduous practice paid off.
    cloze: The assiduous student toiled over her notes every night without fail.
    avoid:
      - scrupulous
  - word: onerous
    pos: adjective
    means: heavy and troublesome to bear
    examples:
      - The duties are onerous.
      - They resent the onerous terms.
    cloze: Filing forty reports a week is a most onerous chore.
    avoid:
      - draconian
  - word: superfluous
    pos: adjective
    means: more than is needed
    examples:
      - Delete superfluous words.
      - Further proof is superfluous.
    cloze: With two spare tires already aboard, a third was superfluous.
additional:
  - word: stipend
    pos: noun
    means: a fixed allowance for living costs
    examples:
      - Interns get a stipend.
      - Her stipend covers rent.
  - word: viable
    pos: adjective
    means: able to work or survive
    examples:
      - We need a viable plan.
      - The seeds are still viable.
