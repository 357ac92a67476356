# What the cold reader scores, from 1 to 5. The chapter's score is the mean. A book can have its own bible/rubric.yaml.
criteria:
  hook:
    question: How much do you want the next chapter?
    low: You could stop here for good.
    middle: A real question is open, and you would come back tomorrow.
    high: You would turn the page now.
  payoff:
    question: Did the chapter reward you for something that you were waiting for?
    low: It only postpones.
    middle: A question is answered or a conflict comes to a head.
    high: Something lands that is both surprising and earned.
  new_information:
    question: Do you know something that changes the picture?
    low: The story stands where it stood.
    middle: You learned something that matters.
    high: It changes how you understand earlier pages.
  clarity:
    question: Could you follow who, where and what?
    low: You were lost.
    middle: You went back once or twice.
    high: You always knew what you were meant to know.
  people:
    question: Are these particular people who want things?
    low: They exist to deliver the plot.
    middle: You could tell them apart and see what they were after.
    high: One of them surprised you and was more real for it.
  prose:
    question: Did the sentences hold you?
    low: Stock phrases made you skim.
    middle: Clean, and in a voice of its own.
    high: You would read a line of it aloud to someone.
