@param Sheet sheet
<div class="scroll"><table class="sheet">
<thead><tr>@for(String header : sheet.headers())<th>${header}</th>@endfor</tr></thead>
@for(Sheet.Row row : sheet.rows())
<tr><th>@if(row.series() >= 0)<span class="s${row.series()}">@template.mark(shape = Chart.shape(row.series()))</span>@endif${row.name()}@for(String tag : row.tags()) <span class="tag">${tag}</span>@endfor</th>@for(int i = 0; i < row.cells().size(); i++)<td data-label="${sheet.headers().get(i + 1)}">${row.cells().get(i)}</td>@endfor</tr>
@endfor
</table></div>
