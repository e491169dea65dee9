@import dev.tare.html.chart.Chart
@import dev.tare.report.view.Figures
@param ForestPlot.Rows plot
!{RatioAxis axis = plot.axis();}
<div class="forest" role="table" style="--none:${axis.at(1)};--from:${axis.bandStart()};--band:${axis.bandWidth()}">
<div class="head" role="row">
<div role="columnheader">Comparison</div>
<div class="axis" role="columnheader">
@if(plot.rows().stream().anyMatch(row -> row.change().isRatio()))
<span>← ${plot.ofTime() ? "faster" : "less"}</span><span>${plot.ofTime() ? "slower" : "more"} →</span>
<svg aria-hidden="true">
@for(RatioAxis.Tick tick : axis.ticks())
<text x="${tick.at()}" y="11">${tick.label()}</text><line x1="${tick.at()}" x2="${tick.at()}" y1="15" y2="20"/>
@endfor
</svg>
@endif
</div>
<div class="change" role="columnheader">Change</div>
<div role="columnheader">Verdict</div>
</div>
@for(ForestRow row : plot.rows())
<div class="${Figures.word(row.highlight())}" role="row">
<div role="rowheader">@template.name(text = row.name())@if(row.wholeProcess()) <span class="tag">whole process</span>@endif<small>${row.context()}: <span>${row.medians()}</span></small></div>
<div class="plot" role="cell">
@if(row.change().isRatio())
<svg aria-hidden="true">@if(row.change().interval() != null)<line x1="${axis.at(row.change().interval().low())}" x2="${axis.at(row.change().interval().high())}" y1="50%" y2="50%"/>@endif<use href="#${Chart.shape(row.highlight())}" x="${axis.at(row.change().estimate())}" y="50%"/></svg>
@else
<small>a zero allows no ratio</small>
@endif
</div>
<div class="change" role="cell"><b>${row.estimate()}</b><small>${row.interval()}</small></div>
<div role="cell"><span class="verdict">${row.verdict()}</span><small>${row.evidence()}</small></div>
</div>
@endfor
</div>
