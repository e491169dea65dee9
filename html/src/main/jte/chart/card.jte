@param Card card
@param boolean open
<details class="panel card" open="${open}"><summary>@template.name(text = card.title()) <span>${card.brief()}</span></summary>
@template.table(table = card.table(), marked = true)
<div class="charts">
@for(Chart chart : card.charts())
<figure class="${chart.kind()}" data-x="${chart.x().attribute()}" data-y="${chart.y().attribute()}"><figcaption><b>${chart.title()}</b> ${chart.caption()}</figcaption>
@for(Chart.Series series : chart.series())
<data value="${series.index()}" data-points="${series.pointsAttribute()}" data-bins="${series.binsAttribute()}"></data>
@endfor
</figure>
@endfor
</div>
@if(!card.otherMetrics().rows().isEmpty())
<details class="more"><summary>Other metrics</summary>@template.table(table = card.otherMetrics(), marked = false)</details>
@endif
@if(!card.details().isEmpty())
<details class="more"><summary>Details</summary>@template.facts(lists = card.details())</details>
@endif
</details>
