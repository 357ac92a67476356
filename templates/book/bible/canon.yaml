# What is so before the prose shows it. Secrets go here: a scene's writer is shown a fact only if its point-of-view
# character holds it. People are named by their sheet's file name, so `ann` is bible/characters/ann.md.
#
# facts:
# - {id: c1, text: "Ann forged the will.", about: [ann]}
# stances:
# - {who: [ann], fact: c1, stance: believes}
