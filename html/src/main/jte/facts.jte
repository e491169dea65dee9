@import java.util.List
@param List<Facts> blocks
<div class="facts">
@for(Facts block : blocks)
<div><h4>${block.title()}</h4><dl>
@for(var fact : block.values().entrySet())
<dt>${fact.getKey()}</dt><dd>@template.lines(text = fact.getValue())</dd>
@endfor
</dl></div>
@endfor
</div>
