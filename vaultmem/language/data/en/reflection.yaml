# What a sentence may start with that is no name, in any of its forms
ordinary_words: >
  chose done found kept left made sent took went
  accept access account action active add address admin adult agent agree alert allow always annual answer apply approve archive ask assistant attach
  audit auto avoid back backup bad base batch begin beta big birthday block book branch break bring budget bug build bump buy cache call cancel card
  case cause change charge check child choose clean clear client close code column comment commit common compare compile config confirm connect
  contact convert copy correct cost count cover crash create current custom customer cut daily data database date day deadline debug decide default
  delay delete deploy design dinner disable do document domain draft drink drive drop early eat edit email empty enable end error every exclude expect
  export external extra fail false family fetch field file fill final find finish first fix flag flaky flight folder follow force format free fresh
  full future general generate get give global go good group guest handle hard health heavy help high hold home host hour however image import include
  increase index input install instead internal invoice issue item job keep key know large last late launch learn leave let level light like limit
  line link lint list live load local lock log login long low lunch main major make manual maximum meal meet merge message migrate minimum minor miss
  mobile mock money month morning move name need never new next night normal note now number offer office old once one open order original otherwise
  output owner package page parse pass password past patch pay people personal phone photo pick pin place plain plan port post prefer prepare price
  primary print private process prod product project public publish pull push put query queue quote raise rate raw read real reason rebase rebuild
  receive record reduce refactor refund regenerate regular release remind remote remove rename renew rent repeat replace reply report request require
  rerun reset restart restore result retry return revert review root rotate round rule run sale save schedule school script search second secret
  secure send server service session set share ship short show sign simple since single size skip slow small sort source split squash stale standard
  start state stay step still stop storage store submit support switch sync table tag take task tax team tell test text ticket time timeout timestamp
  today todo token total track traffic train travel treat trip try turn two type unit unless update upgrade upload use user value verify version visit
  wait want warn watch water web week weekend without word work wrap write wrong year
large_numbers: {thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40,
  fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100, thousand: 1000, twice: 2}
cues:
  any_count: |
    <count>
  # "One" is as often a pronoun
  exact_count: |
    two|three|four|five|six|seven|eight|nine|ten|eleven|twelve
  ordinary_ending: |
    ^\w{3,}(?:ing|ed|ly|tions?|sions?|ments?|ness|ances?|ences?|ful|able|ize|ise|ify|ities|ity)$
