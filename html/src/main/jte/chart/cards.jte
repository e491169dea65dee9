@param CardList list
!{java.util.List<Card> cards = list.cards();}
@for(int i = 0; i < Math.min(cards.size(), CardList.MOST_LISTED); i++)
@template.chart.card(card = cards.get(i), open = list.isOpen(i))
@endfor
@if(cards.size() > CardList.MOST_LISTED)
<details class="more rest"><summary>${cards.size() - CardList.MOST_LISTED} more</summary>
@for(Card card : cards.subList(CardList.MOST_LISTED, cards.size()))
@template.chart.card(card = card, open = false)
@endfor
</details>
@endif
