@param Matrix matrix
<div class="panel">
<h3>${matrix.contract()}</h3>
<div class="scroll"><table class="matrix">
<thead><tr><th>Workload</th>
@for(Matrix.Column column : matrix.columns())
<th><b>${column.name()}</b> ${column.version()}@if(column.own()) <span class="tag">own</span>@endif</th>
@endfor
</tr></thead>
@for(Matrix.Row row : matrix.rows())
<tr class="${row.loss().isEmpty() ? null : "lost"}">
<th>${row.name()}@for(String state : row.states()) <span class="tag">${state}</span>@endfor
@if(!row.loss().isEmpty())
<span class="verdict bad">@template.mark(shape = Tone.BAD.shape)a rival is ahead</span>
@endif
@if(row.reportOnly() > 0)
<small>report only, no ratio<sup>${row.reportOnly()}</sup></small>
@endif
</th>
@for(int i = 0; i < row.cells().size(); i++)
!{Matrix.Cell cell = row.cells().get(i);}
!{Matrix.Column column = matrix.columns().get(i);}
<td data-label="${column.name()}${column.own() ? " (own)" : ""}" class="${!cell.timed() ? "soft" : cell.ahead() ? "bad" : column.own() ? "own" : null}">
@if(cell.timed())
<b>${cell.figure()}</b> <span class="ratio">${cell.ratio()}</span>
@else
<i>${cell.figure()}</i>@if(cell.note() > 0)<sup>${cell.note()}</sup>@endif
@endif
@if(!cell.bar().isEmpty())
<svg class="bar" aria-hidden="true"><rect width="${cell.bar()}" height="100%" rx="2"/></svg>
@endif
@for(String line : cell.more())
<small>${line}</small>
@endfor
</td>
@endfor
</tr>
@endfor
</table></div>
@if(!matrix.notes().isEmpty())
<ol class="notes">
@for(String note : matrix.notes())
<li>@template.lines(text = note)</li>
@endfor
</ol>
@endif
</div>
