@import java.util.List
@import dev.tare.report.document.FactList
@param List<FactList> lists
<div class="facts">
@for(FactList list : lists)
<div><h4>${list.title()}</h4><dl>
@for(var fact : list.values().entrySet())
<dt>${fact.getKey()}</dt><dd>@template.lines(text = fact.getValue())</dd>
@endfor
</dl></div>
@endfor
</div>
