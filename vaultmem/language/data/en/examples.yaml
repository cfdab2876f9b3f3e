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

# For the chat model: a message, then each statement in it. Words in brackets were said earlier.
rewordings: |
  My cousin Leo is a pilot. He does not drink coffee. => relationship: My cousin Leo is a pilot. => preference: Leo does not drink coffee.
  I live in Ghent and I speak Dutch. => fact: I live in Ghent. => skill: I speak Dutch.
  (Nora joined us in May.) She is my team lead. => relationship: Nora is my team lead.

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

# For the embedder: what a summary keeps and leaves; advice in a task's outcome, and the rest of one.
samples:
  telling: |
    It must be ready by Friday and cost under four hundred.
    We cannot change the old records, whatever happens.
    The only condition is that nobody loses access.
    The cause is a setting that was changed last week.
    It turns out that the two lists use different formats.
    It fails because the limit is reached before the end.
    Let's go with the second option, since it is cheaper.
    We will keep the current one and drop the other.
    After the change it takes two minutes instead of twenty.
    It is booked and confirmed for the twelfth.
    The attempt did not work, and the request was refused.
    Three items are still missing and have to be done by hand.
    What remains is to get her approval before Monday.
  idle: |
    Thanks a lot, that is a great help.
    Hello, I hope you have a moment for me.
    Let me take a look at that.
    I will start by reading through the files.
    Give me a second while I check.
    Sure, I am happy to help with this.
    Let me know if you need anything else.
    I can also write that up if you like.
    That sounds good to me, go ahead.
    This is a common problem, and there are several ways to handle it.
    In general these things depend on many factors.
    Sorry, I have been busy all day and I am tired.
    Here is the file that you asked for.
    Good luck, and have a nice evening.
    That makes sense, I had not thought of it.
  advice: |
    Next time, ask for the quote in writing first.
    Always check the size before ordering.
    Never rely on the default, set it explicitly.
    It is better to start early and leave some margin.
    When it fails like this, look at the permissions first.
    Remember to make a copy before changing anything.
    This supplier counts in inches, so convert the numbers.
    Such changes should be tried on a small sample first.
    From now on, the short version goes at the top.
    The trick is to let it dry completely, or it will crack.
    It is worth asking twice, that saves a lot of time.
    Avoid the busy hours and go in the morning.
  report: |
    It is done, and everything works again.
    All twelve items were sent this morning.
    The total came to 340, a little over the budget.
    The first attempt failed and I had to start again.
    The cause was a wrong setting.
    I have asked Lena and am waiting for her answer.
    Two of them are still missing.
    The next meeting is on the ninth at ten.
    Please look at the third one before Friday.
    The report is in the shared folder.
    They say that it will take about three weeks.
    I will finish the rest tomorrow.
    We lost half a day because of it.
    The new version is live and shows the last month by default.
    It is not clear yet why that happened.
