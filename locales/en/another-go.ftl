### Playing again: what to try next, a challenge and today's deal.

## The one thing that an ending suggests

next-heading = What next?
# $when is a turn, such as "Year 2", and $other is the move that the review found better.
next-aim = One aim for this deal. { $when }: { $other }
next-aim-instead = { next-aim } (last time: { $done })
next-aim-go = Try this aim
# $detail is a whole sentence about the mode.
next-deeper = Want more to think about? Try { $mode }. { $detail }
next-deeper-go = Play { $mode }
next-new-deal = Would your plan work with other luck? Find out on a new deal.
next-new-deal-go = Deal again

## A friend's challenge. $score has its unit.

challenge-a-friend = Challenge a friend
challenge-help = Your friend plays this deal, and then sees your moves beside theirs. Your reflections are not in the link.
challenge-name = Your name, only if you want it in the link
challenge-named = { $name } challenges you. To beat: { $score }.
challenge-unnamed = A friend challenges you. To beat: { $score }.
challenge-advised = { $score } (advised)
# $problem is a whole sentence.
challenge-unreadable = Your friend's game could not be read. { $problem } You can still play.
challenge-won = You beat your friend! Their result: { $score }.
challenge-tied = A tie! You both have the same result: { $score }.
challenge-lost = Your friend is ahead this time. Their result: { $score }.

## Today's deal

daily-invitation = This is today's deal. It is the same for everyone.
daily-copy = Copy my result
daily-help = Paste it anywhere. It does not say who you are, or what happens in the game.
daily-result = Result
daily-heading = { site-title } · { $mode } · { $date }
# $which is "try 2" or "practice".
daily-mark = { $mark } out of 100 ({ $which })
daily-mark-advised = { $mark } out of 100 ({ $which }, advised)
