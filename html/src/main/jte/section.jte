@param Section section
@param Part part
@if(section == Section.VERDICTS)
@template.verdicts(verdicts = part.verdicts())
@elseif(section == Section.DISTRIBUTIONS)
@template.cards(cards = part.distributions())
@elseif(section == Section.SCALING)
@template.cards(cards = part.scaling())
@elseif(section == Section.MATRICES)
@for(Matrix matrix : part.matrices())
@template.matrix(matrix = matrix)
@endfor
@elseif(section == Section.TIMELINES)
@template.cards(cards = part.timelines())
@elseif(section == Section.ENVIRONMENT)
<div class="panel">
<pre class="command">${part.conditions().command()}</pre>
@template.facts(blocks = part.conditions().blocks())
</div>
@else
<ul class="caveats">
@for(String caveat : part.caveats())
<li>@template.lines(text = caveat)</li>
@endfor
</ul>
@endif
