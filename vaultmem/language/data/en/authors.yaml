cues:
  paste: |
    ^(?:(?:please|can you|could you|help me) )*(?:translate|proofread|rewrite|rephrase|paraphrase|summari[sz]e|polish|reword|shorten)
    (?:fix|check|correct|edit|improve|review|classify|analy[sz]e|reply to|respond to|answer|continue|complete|make)\b[^.!?:\n]{0,70}:(?=\s)
    (?:here(?:'s| is| are)|this is|below is) (?:the|an?|my|his|her|their|what)[^.!?:\n]{0,50}:(?=\s)
    (?:wrote|writes|says|said|reads|sent(?: me)?(?: this)?|posted|message|e-?mail|review|quote|lyrics|example|input|text|sentence)\s?:(?=\s)
    the (?:following|given) \w+|forwarded message
  off_the_record: |
    (?:^|(?<=[.!?,] ))(?:please )?(?:(?:this is )?off the record|(?:don'?t|do not) (?:remember|save|store|log|record|memori[sz]e) (?:this|that|the following|what)(?= ?[:,.-]| but| i\b))
