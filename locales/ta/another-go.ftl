### Playing again: what to try next, a challenge and today's deal, in Tamil. A model translation.

next-heading = அடுத்து என்ன?
next-aim = இந்தக் களத்துக்கு ஓர் இலக்கு. { $when }: { $other }
next-aim-instead = { next-aim } (சென்ற முறை: { $done })
next-aim-go = இலக்குடன் விளையாடு
next-deeper = இன்னும் ஆழமாக யோசிக்க விரும்புகிறீர்களா? { $mode } ஆடிப் பாருங்கள். { $detail }
next-deeper-go = { $mode } விளையாடு
next-new-deal = அதிர்ஷ்டம் மாறினாலும் உங்கள் திட்டம் பலிக்குமா? புதிய களத்தில் முயன்று பாருங்கள்.
next-new-deal-go = புதிய களம்

challenge-a-friend = நண்பருக்குச் சவால் விடு
challenge-help = உங்கள் நண்பர் இதே களத்தில் ஆடுவார். பிறகு இருவரின் நகர்வுகளையும் அருகருகே பார்ப்பார். நீங்கள் எழுதிய சிந்தனைகள் இந்த இணைப்பில் இல்லை.
challenge-name = உங்கள் பெயர் (இணைப்பில் சேர்க்க விரும்பினால் மட்டும்)
challenge-named = { $name } உங்களுக்குச் சவால் விடுகிறார். முந்த வேண்டிய புள்ளிகள்: { $score }.
challenge-unnamed = ஒரு நண்பர் உங்களுக்குச் சவால் விடுகிறார். முந்த வேண்டிய புள்ளிகள்: { $score }.
challenge-advised = { $score } (ஆலோசனையுடன்)
challenge-unreadable = உங்கள் நண்பரின் ஆட்டத்தைப் படிக்க முடியவில்லை. { $problem } இருந்தாலும் நீங்கள் விளையாடலாம்.
challenge-won = உங்கள் நண்பரை வென்றுவிட்டீர்கள்! அவரது ஆட்ட முடிவு: { $score }.
challenge-tied = சமநிலை! இருவருக்கும் ஒரே ஆட்ட முடிவு: { $score }.
challenge-lost = இந்த முறை உங்கள் நண்பர் முந்திவிட்டார். அவரது ஆட்ட முடிவு: { $score }.

daily-invitation = இது இன்றைய களம். அனைவருக்கும் இதுவேதான்.
daily-copy = மதிப்பெண்ணை நகலெடு
daily-help = இதை எங்கும் ஒட்டலாம். நீங்கள் யார் என்றோ, ஆட்டத்தில் என்ன நடக்கும் என்றோ இது சொல்லாது.
daily-result = ஆட்ட முடிவு
daily-heading = { site-title } · { $mode } · { $date }
daily-mark = 100-க்கு { $mark } ({ $which })
daily-mark-advised = 100-க்கு { $mark } ({ $which }, ஆலோசனையுடன்)
