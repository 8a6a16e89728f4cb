"""The former home of these names, until campaign/ imports them from the new one."""

from ..recording.accepting import Verdict as Verdict
from ..recording.accepting import accept as accept
from ..recording.accepting import accept_as as accept_as
from ..recording.accepting import decline as decline
