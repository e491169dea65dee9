@param String shape
<svg class="mark" aria-hidden="true"><use href="#${shape}" x="7" y="7"/></svg>
