@import dev.tare.html.chart.Chart
@import dev.tare.report.view.Figures
@param ForestPlot plot
<div class="panel">
@if(!plot.title().isEmpty() || !plot.counts().isEmpty())
<p class="counts">
@if(!plot.title().isEmpty())
<b>${plot.title()}</b>
@endif
@for(ForestPlot.Count count : plot.counts())
<span class="verdict ${Figures.word(count.highlight())}">@template.mark(shape = Chart.shape(count.highlight()))${count.text()}</span>
@endfor
</p>
@endif
@if(!plot.shown().rows().isEmpty())
@template.forest.rows(plot = plot.shown())
@endif
@if(!plot.folded().rows().isEmpty())
<details class="more"><summary>${plot.folded().rows().size()}${plot.shown().rows().isEmpty() ? " not shown to be better or worse" : " more"}</summary>
@template.forest.rows(plot = plot.folded())
</details>
@endif
</div>