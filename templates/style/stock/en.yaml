# Stock wording in English, by rule. docs/style-checker.md explains the notation.
# Chosen for being commoner in models' fiction than in people's. benchmarks/text/stock_terms.py prints the counts.
classes:
  their: his|her|my|their|your|its
  they: he|she|i|they|we|you|it
  wasnt: wasn't|isn't|weren't|aren't
  was: was|is|were|are|am
  itwas: it's|he's|she's|they're|we're|you're|i'm|that's
  body: chest|throat|ribs|stomach|gut|bones|spine|veins|skin|lungs|temples|sternum
comparisons: [like a|an|the|some, as _ as a|an|the, color|colour|size|shape of a|an]
joiners: and or
stock_word:
- hum|hums|hummed|humming|thrum|thrummed|thrumming|pulsed|pulsing|pulses|resonated|resonance|resonant
- flicker|flickers|flickered|flickering|shimmer|shimmers|shimmered|shimmering|glinting
- impossibly|increasingly|simultaneously|meticulous|meticulously|methodically|practiced|deliberate|precise|precision
- profound|fundamental|fundamentally|cosmic|primal|visceral|palpable|ethereal|unspoken|unyielding|unwavering|relentless
- tapestry|testament|symphony|cacophony|kaleidoscope|constellation|constellations|geometry|choreography|fractal
- etched|fractured|crystallized|crystalline|pooled|pooling|coiled|cascade|cascading|unfurled|bloomed
- heartbeat|heartbeats|scent|ozone|acrid|metallic|sterile|pristine|weathered|calloused|jagged|fluorescent
- clarity|implications|echoing|echoes|fragile|stark|sanctuary|defiance|tilted|shifted
stock_image:
- air _? shifted|shifts|changed|thickened|thickens|crackled|hummed|shimmered|tasted|tastes|smelled|stilled
- air _? _? thick|heavy|charged|electric with
- hung|hangs|hanging heavy? in the air
- hung|hangs|stretched|settled|passed between them|us
- silence _? stretched|stretches|settled|deepened|pressed|thickened
- silence that followed
- something _? shifted|shifts|flickered|stirred|loosened|tightened|cracked|twisted|snapped|clicked
- something in|inside {their}? _ _? shifted|shifts|loosened|tightened|cracked|broke|twisted|softened|changed
- something else|different entirely
- something older|deeper|darker|ancient|vast|colder|softer|raw|close|akin
- but|into something
- weight of
- physical blow|weight|force|presence|thing
- flicker|ghost|wave|surge|flash|pang of {their}? a? smile|fear|panic|doubt|recognition|nausea|something|grief|guilt
- breath _? caught|catches|catching|hitched|hitches|hitching
- breath {they} didn't|hadn't know|known|realize|realized|realise|realised
- took|takes|drew a deep|shaky|slow|steadying|shuddering|ragged breath
- heart|pulse _? hammered|hammering|hammers|pounded|pounding|raced|racing|quickened|thudded|thudding|stuttered
- jaw|throat|chest|stomach|gut _? tightened|tightens|tight|clenched|clenches|twisted|dropped|churned|lurched|worked
- in|against|through|behind|beneath {their} chest|ribs|bones|veins|sternum|skin
- down {their} spine
- eyes _? widened|widening|narrowed|narrowing|softened|gleaming|glinting|darted|darting
- reach|reached|reaching {their} eyes
- knuckles _? white|whitened|whitening
- voice _? barely|low|steady|flat|soft|tight|thick|cracked|cracking|softened|carried|carrying|dropping|dripping
- said|whispered|murmured|replied , {their} voice
- barely above? a? whisper|audible
- tears _? streaming|streamed|pricked|stung
- long moment
- in that moment|instant
- and for the first time
- first time in _? years|months|weeks|days|decades|centuries
- in ways that|{they}
- space|spaces between
- that|which seemed to
- that shouldn't
- that might have been
- that felt like
- what appeared|felt to|like
- sound|voice like
- smelled|smelling|smells|tasted|tastes|tasting of|like
- color|colour of old|dried|wet|weak|bruised|a
- replaced by a|an|something
- moved|moving|moves with a|an|the|surprising|fluid|practiced
- world that
- couldn't quite? name|place|identify|articulate
- dust motes
- worst part
not_x_but_y:
- not just|only|merely|simply ... , {they}|this|that {was}
- not just ... but
- not because ... but because
- not with ... but with
- not as ... but as
- not from|in|for|by|of ... , but from|in|for|by|of
- not a|an _ _? _? , but a|an
- "{wasnt} ... , {they} {was}"
- "{wasnt} ... , {itwas}"
- "{wasnt} ... . {they} {was} a|an|the|about|just|something"
- "{wasnt} ... . {itwas} a|an|the|about|just|something"
- "{wasnt} _ _? . it was|is"
- "{wasnt} just|only|merely|simply|about ... . {they}|{itwas}"
- "{itwas} not ... ,|. {itwas}"
- not a|an|just ... ;|. it was|is a|an|the
- didn't|doesn't just ... ,|. {they}
- no longer a|an|just ... ,|. {they}|but
- ^ not _ _? _? . not|just|but|only
- ^ not ... , but
- less _ _? _? and? more like|a|an
