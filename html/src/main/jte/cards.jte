@import java.util.List
@param List<Card> cards
@for(int i = 0; i < Math.min(cards.size(), Card.MOST_LISTED); i++)
@template.card(card = cards.get(i), open = Card.isOpen(i, cards.size()))
@endfor
@if(cards.size() > Card.MOST_LISTED)
<details class="more rest"><summary>${cards.size() - Card.MOST_LISTED} more</summary>
@for(Card card : cards.subList(Card.MOST_LISTED, cards.size()))
@template.card(card = card, open = false)
@endfor
</details>
@endif
