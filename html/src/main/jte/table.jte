@import dev.tare.html.chart.Chart
@import dev.tare.report.document.*
@param Table table
@param boolean marked
<div class="scroll"><table class="sheet">
<thead><tr>@for(Table.Column column : table.columns())<th>${column.header().plainText()}</th>@endfor</tr></thead>
@for(int series = 0; series < table.rows().size(); series++)
!{java.util.List<Inline> row = table.rows().get(series);}
<tr><th>@if(marked)<span class="s${series}">@template.mark(shape = Chart.shape(series))</span>@endif@for(Inline.Span span : row.getFirst().spans())@if(span.kind() == Inline.Kind.TAG) <span class="tag">${span.text()}</span>@else${span.text()}@endif@endfor</th>@for(int i = 1; i < row.size(); i++)<td data-label="${table.columns().get(i).header().plainText()}">${row.get(i).plainText()}</td>@endfor</tr>
@endfor
</table></div>
