@param Card card
@param boolean open
<details class="panel card" open="${open}"><summary>@template.name(text = card.title()) <span>${card.brief()}</span></summary>
@template.sheet(sheet = card.sheets().getFirst())
<div class="charts">
@for(Chart chart : card.charts())
<figure class="${chart.kind()}" data-x="${chart.x().attribute()}" data-y="${chart.y().attribute()}"><figcaption><b>${chart.title()}</b> ${chart.caption()}</figcaption>
@for(Chart.Series series : chart.series())
<data value="${series.index()}" data-points="${series.pointsAttribute()}" data-bins="${series.binsAttribute()}"></data>
@endfor
</figure>
@endfor
</div>
@for(Sheet sheet : card.sheets().subList(1, card.sheets().size()))
<details class="more"><summary>Other metrics</summary>@template.sheet(sheet = sheet)</details>
@endfor
@if(!card.facts().isEmpty())
<details class="more"><summary>Details</summary>@template.facts(blocks = card.facts())</details>
@endif
</details>
