@import dev.tare.core.model.MatrixCell
@param MatrixPanel matrix
<div class="panel">
<h3>${matrix.contract.name()}</h3>
<div class="scroll"><table class="matrix">
<thead><tr><th>Workload</th>
@for(MatrixCell column : matrix.columns)
<th><b>${column.implementation()}</b> ${column.fact(MatrixCell.VERSION)}@if(column.isOwn()) <span class="tag">own</span>@endif</th>
@endfor
</tr></thead>
@for(MatrixPanel.Row row : matrix.rows)
<tr class="${row.isLost() ? "lost" : null}">
<th>${row.name()}@for(String state : row.states()) <span class="tag">${state}</span>@endfor
@if(row.isLost())
<span class="verdict bad">@template.mark(shape = dev.tare.html.chart.Chart.shape(dev.tare.report.document.Highlight.BAD))a rival is ahead</span>
@endif
@if(row.reportOnlyNote() > 0)
<small>report only, no ratio<sup>${row.reportOnlyNote()}</sup></small>
@endif
</th>
@for(int i = 0; i < row.cells().size(); i++)
!{MatrixCell column = matrix.columns.get(i);}
!{String label = column.implementation() + (column.isOwn() ? " (own)" : "");}
@if(row.cells().get(i) instanceof MatrixPanel.Timed cell)
<td data-label="${label}" class="${cell.ahead() ? "bad" : column.isOwn() ? "own" : null}">
<b>${cell.median()}</b> <span class="ratio">${cell.ratio()}</span>
@if(!cell.bar().isEmpty())
<svg class="bar" aria-hidden="true"><rect width="${cell.bar()}" height="100%" rx="2"/></svg>
@endif
@for(String line : cell.smallPrint())
<small>${line}</small>
@endfor
</td>
@elseif(row.cells().get(i) instanceof MatrixPanel.Untimed cell)
<td data-label="${label}" class="soft">
<i>${cell.why()}</i>@if(cell.note() > 0)<sup>${cell.note()}</sup>@endif
</td>
@endif
@endfor
</tr>
@endfor
</table></div>
@if(!matrix.notes.isEmpty())
<ol class="notes">
@for(String note : matrix.notes.keySet())
<li>@template.lines(text = note)</li>
@endfor
</ol>
@endif
</div>
