# Nine ways to rework a flat passage. Each example keeps its meaning and grows no longer.
techniques:
  verbalized sampling:
    how: Think of five ways to say it and how likely a model would be to write each. Take one from the unlikely end that is still true and plain.
    before: The old house stood silent at the end of the lane, its windows dark and empty.
    after: The lane gave out at the old house. Not a lamp in it, or a sound.
  fragmentation:
    how: Break a smooth sentence where the mind would catch. Once, not as a habit.
    before: She opened the drawer and realised with growing dread that the passport was no longer there.
    after: She opened the drawer. Socks, the torch. No passport.
  character voice:
    how: Say it in the words and prejudices of the person who is seeing it.
    before: The restaurant was elegant and expensive, and he felt distinctly out of place.
    after: It was the sort of restaurant where they took your coat and judged it.
  rare vocabulary:
    how: Use the exact word, from the trade or the place, where a general one stands. Exact, never fancy.
    before: The sail made a loud flapping noise as the boat turned into the wind.
    after: The boat came up into the wind, and the sail flogged.
  syntactic inversion:
    how: Move the sentence's parts so that it ends on what matters.
    before: A child's shoe lay at the bottom of the stairs, where the water had been.
    after: At the bottom of the stairs, where the water had been, lay a child's shoe.
  sensory detail:
    how: Trade a named mood for one thing, already implied by the scene, that could be heard, smelt or touched.
    before: The waiting room had an oppressive atmosphere that made everyone uneasy.
    after: In the waiting room, people tried not to make the chairs creak.
  broken rhythm:
    how: Where sentences or items come in matched lengths or in threes, let one run on and one stop short.
    before: He packed the car. He locked the door. He drove away from the only home he knew.
    after: He packed the car and locked the door of the only home he knew. Then he drove.
  subverted cliché:
    how: Take the stock phrase at its word, or let the character distrust it.
    before: When she saw him on the platform, time seemed to stand still.
    after: She saw him on the platform. Time, annoyingly, went on.
  narrative ellipsis:
    how: Leave out what the reader will supply, above all the sentence that explains the one before.
    before: He read the letter twice, overcome by sorrow, and knew that nothing would be the same again.
    after: He read the letter twice.
