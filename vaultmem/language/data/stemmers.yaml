# Snowball's stemmers for the languages that have no folder here.
# A word in a `script` always gets that stemmer. Otherwise a text's `words` and `letters` tell its language.
arabic: {script: '\u0620-\u06d3', words: في من على إلى عن هذا هذه التي الذي كان ما هل أين متى أنا هو هي مع}
armenian: {script: '\u0561-\u0587', words: է են որ այս ես մենք համար հետ ինչ որտեղ}
greek: {script: '\u0370-\u03ff\u1f00-\u1fff', words: και το να η ο της του την με για είναι τα οι σε στο στην που τι μου ένα μια}
hindi: {script: '\u0900-\u097f', words: है हैं में की के का को से और पर यह मैं ने था क्या कहाँ मेरा मेरी}
russian:
  script: '\u0430-\u045f'
  words: и в не на я что с он она мы как это по у к из за для мой моя мне где когда кто был была о
tamil: {script: '\u0b80-\u0bff', words: ஒரு மற்றும் இந்த அந்த நான் என் என்ன எங்கே இது}

basque: {words: eta da ez bat dira du dut zen hau ere baina nire dago daude ditut non zer gure}
catalan:
  letters: ŀ
  words: el la els les de del i que en un una amb per és són no però això aquest aquesta meu meva molt vaig hi on
czech:
  letters: řěů
  words: a je se na že v ve to jsem jsou jsme byl byla ale jako pro od do za můj moje mám kde když co jak také
danish:
  letters: æøå
  words: og i at det en er til på med af ikke jeg vi har den som for et min mine hvor hvad meget nogle blev
dutch:
  words: de het een en van ik is dat niet op te zijn voor met maar ook naar mijn wij we heb heeft hebben waar wat in bij uit deze
esperanto:
  letters: ĉĝĥĵŝŭ
  words: la kaj de en estas estis mi ni al ne por kun ke tiu mia kie kio havas
estonian:
  letters: õ
  words: ja on ei et see oli ma mina meie minu mul kui aga või ka kus mis väga oma
finnish:
  letters: äö
  words: ja on ei että se oli ovat olen minä minun minulla me hän mutta kun myös tämä missä mitä kanssa
german:
  letters: ßäöü
  words: >
    der die das den dem des und ist sind war ich wir sie er es nicht ein eine einen einem einer mit von zu zum zur auf für im in an am
    bei nach aus habe hat haben mein meine meinen wo was wie wann auch sich wird werden
hungarian:
  letters: őű
  words: a az és hogy nem egy is van vannak volt ez én meg de már csak hol mi nagyon vagy
indonesian:
  words: yang dan di ke dari ini itu dengan untuk tidak saya kami kita aku ada akan sudah pada adalah apa mana
irish: {words: agus an na ar is tá bhí sé sí mé ag le go ní mo sa seo cá bhfuil}
italian:
  letters: ìò
  words: >
    il lo la i gli le di del della dei delle e è che un una per con non sono ho ha abbiamo nel nella al alla da in mio mia dove cosa
    anche questo
lithuanian:
  letters: ėįųū
  words: ir yra kad su į iš aš mes mano buvo bet tai kaip kur kas labai apie
nepali: {words: छ छन् छु हो र मा मेरो हामी यो थियो पनि लागि कहाँ}
norwegian:
  letters: æøå
  words: og i at det en er til på med av ikke jeg vi har den som for et min mine hvor hva mye noen ble
persian:
  letters: پچژگکی
  words: و در به از که این را با است برای من ما یک کجا
polish:
  letters: ąęłńśźż
  words: i w z na się nie to jest są że do od po dla ale jak mam mój moja był była gdzie co czy bardzo
portuguese:
  letters: ãõ
  words: o a os as de do da dos das e é que em no na um uma para com não por eu meu minha foi são está estão tem tenho onde muito
romanian:
  letters: ășțşţ
  words: și în de la un o cu pe că nu este sunt am din pentru care mai eu meu mea unde ce fost
serbian:
  letters: đćђјљњћџ
  words: i u je da se na su sam smo za od sa ali kao što šta nije moj moja gde gdje bio је да се су сам смо од са шта није
sesotho: {words: ke le ho ka ea ya ba hore empa ena tse tsa bona haholo kae}
spanish:
  letters: ñ¿¡
  words: >
    el la los las de del y que en un una unos unas es son por para con no se al lo mi mis su yo está están tengo tiene hay muy pero
    dónde qué cuándo
swedish:
  letters: åäö
  words: och i att det en är till på med av inte jag vi har den som för ett min mina var vad mycket
turkish:
  letters: ğışİ
  words: ve bir bu da de için ile çok ben benim biz ne nerede var yok ama gibi daha değil mi
yiddish:
  letters: װױײ
  words: און די דער דאס איז איך ניט נישט מיט פון אין האב זענען
