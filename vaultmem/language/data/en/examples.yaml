# For the embedding model: what a memory of each kind sounds like, and what chatter does.
examples:
  preference: |
    Crowded bars are not for me.
    Nothing beats a window seat on a night train.
    Long meetings wear me out.
    Short answers suit me better than essays.
    Red meat is off the table for me.
    Dark mode everywhere, light screens hurt.
    Old detective novels are a weakness of mine.
    Mornings are when the best work gets done.
  fact: |
    The rent goes out on the third of each month.
    Home is a small town near the coast.
    Two kids and a mortgage keep me busy.
    Been a nurse on the night ward for nine years.
    The spare key hangs in the garage.
    Backups go to the second data centre overnight.
    Our customers are mostly dental clinics.
    A bad knee rules out running.
    Choir practice takes up Tuesday evenings.
    Penicillin gives me a rash.
    Olga signs off on all purchases.
    German was the language at home growing up.
  decision: |
    In the end the team went for the cheaper supplier.
    The old billing system is being retired for good.
  chatter: |
    That looks much better now.
    Thanks a lot, that solved it.
    Hmm, still the same error message.
    Good morning, hope all is well.
    The second paragraph is too long.
    Not sure that makes sense to me.
    Give me a minute to try it out.
    The test is failing again after the change.
    What a day, completely exhausted.
    Interesting, never thought of it that way.
    Sorry, wrong window.
    The output shows an empty list.
    Here comes the next part of the file.
    Sounds like a plan, talk later.
    It is raining outside right now.
    A short poem about autumn leaves.
    Five ideas for a birthday present.
    Water boils at a lower temperature at altitude.
    The history of the Roman empire in brief.
    Just grabbing a coffee, back soon.
    A function that sorts a list of numbers.
    The page will not load at the moment.

# For the embedding model, when no cue tells the mode.
modes:
  creative: |
    Let us dream up something nobody has made before.
    The opening scene might be told backwards, by a ghost.
    Throw some odd directions at me for the cover.
    I am toying with a new flavour for the menu.
  execution: |
    Do the next item on the list.
    Put these figures in the sheet and send it.
    That part is finished, on to the remaining ones.
    Apply the change and run it again.
  exploration: |
    What is the reason that this happens in nature?
    I would like to understand how the two approaches relate.
    I had no idea, tell me where that comes from.
    Give me an introduction to the subject.
  recovery: |
    I have nothing left today and everything feels heavy.
    It keeps going wrong and I feel awful.
    My brain has stopped working, I only want to sleep.
    I dread tomorrow and cannot take any more.
  none: |
    Hello, how are you?
    Thanks, see you soon.
    My cousin lives near the station.
    We had soup for lunch.
    The weather is grey today.
