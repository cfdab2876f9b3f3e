cues:
  # A line that says that the text after it is someone else's, or is material to work on
  hands_over: |
    translate|proofread|rewrite|rephrase|paraphrase|summari[sz]e|polish|reword|shorten|classify|(?:reply|respond) to|tl;?dr
    (?:fix|check|correct|edit|improve|review|read|analy[sz]e|answer|explain|look at|make of) (?:this|these|the following)
    (?<!i )(?<!we )(?<!you )(?<!i already )(?:wrote|writes|says|said|reads|sent|posted|replied|asked)|(?:got|found|received|saw) th(?:is|ese)
    pasted?|pasting|forward(?:ed|ing)|fwd|the following|(?:here(?:'s| is| are)|this is|below is) (?:the|an?|his|her|their|what)\b.*:
    (?:^|(?<=the )|(?<=this )|(?<=an )|(?<=a )|(?<=his )|(?<=her )|(?<=their ))(?:message|e-?mail|review|comment|quote|text|output|transcript|page)(?: (?:from|by) [^:]{1,40})?\s?:
  points_at: |
    this|these|below|above|following|here
  own_points: |
    about me|(?:my|our|house|ground|some|few|two|three) (?:\w+ )?(?:rules?|preferences?|conventions?)|from now on|going forward|^(?:one|two|three|a few|a couple(?: of)?) (?:more |other )?things?
  # How a person starts a second thought of their own
  goes_on: |
    ^(?:also|btw|by the way|oh|and|plus|ps|remember)
  paste: |
    ^(?:(?:please|can you|could you|help me) )*(?:translate|proofread|rewrite|rephrase|paraphrase|summari[sz]e|polish|reword|shorten)
    (?:fix|check|correct|edit|improve|review|classify|analy[sz]e|reply to|respond to|answer|continue|complete|make)\b[^.!?:\n]{0,70}:(?=\s)
    (?:here(?:'s| is| are)|this is|below is) (?:the|an?|my|his|her|their|what)[^.!?:\n]{0,50}:(?=\s)
    (?:wrote|writes|says|(?<!\bi )(?<!\bi already )said|reads|sent(?: me)?(?: this)?|posted|message|e-?mail|review|quote|lyrics|example|input|text|sentence)\s?:(?=\s)
    the (?:following|given) \w+|forwarded message
  off_the_record: |
    (?:^|(?<=[.!?,;:—-] )|(?<=[\n(]))(?:please )?(?:(?:this is )?off the record|(?:don'?t|do not|no need to) (?:remember|save|store|log|record|memori[sz]e) (?:this|that|the following|what)(?= ?[:,.-]| but| i\b))
  # Words that an echo of a statement need not repeat
  any_statement: |
    (?:prefer|like|love|enjoy|use|want|remember)[sd]?|really|always|usually
