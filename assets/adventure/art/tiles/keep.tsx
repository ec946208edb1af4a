<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="keep" tilewidth="32" tileheight="32" tilecount="1860" columns="30">
 <image source="keep.png" width="960" height="1984" />
 <tile id="96">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="133">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="134">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="135">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="151">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="152">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="153">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="163">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="164">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="165">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="166">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="8" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="167">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="170">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="171">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="172">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="175">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="176">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="177">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="179">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="180">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="181">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="182">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="183">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="184">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="185">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="186">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="187">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="24" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="188">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="190">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="191">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="192">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="193">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="194">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="195">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="196">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="197">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="198">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="199">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="200">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="201">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="202">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="205">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="206">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="207">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="371">
  <animation>
   <frame tileid="371" duration="360" />
   <frame tileid="372" duration="360" />
   <frame tileid="373" duration="360" />
   <frame tileid="374" duration="360" />
  </animation>
 </tile>
 <tile id="375">
  <animation>
   <frame tileid="375" duration="360" />
   <frame tileid="376" duration="360" />
   <frame tileid="377" duration="360" />
   <frame tileid="378" duration="360" />
  </animation>
 </tile>
 <tile id="379">
  <animation>
   <frame tileid="379" duration="360" />
   <frame tileid="380" duration="360" />
   <frame tileid="381" duration="360" />
   <frame tileid="382" duration="360" />
  </animation>
 </tile>
 <tile id="383">
  <animation>
   <frame tileid="383" duration="360" />
   <frame tileid="384" duration="360" />
   <frame tileid="385" duration="360" />
   <frame tileid="386" duration="360" />
  </animation>
 </tile>
 <tile id="387">
  <animation>
   <frame tileid="387" duration="360" />
   <frame tileid="388" duration="360" />
   <frame tileid="389" duration="360" />
   <frame tileid="390" duration="360" />
  </animation>
 </tile>
 <tile id="391">
  <animation>
   <frame tileid="391" duration="360" />
   <frame tileid="392" duration="360" />
   <frame tileid="393" duration="360" />
   <frame tileid="394" duration="360" />
  </animation>
 </tile>
 <tile id="395">
  <animation>
   <frame tileid="395" duration="360" />
   <frame tileid="396" duration="360" />
   <frame tileid="397" duration="360" />
   <frame tileid="398" duration="360" />
  </animation>
 </tile>
 <tile id="399">
  <animation>
   <frame tileid="399" duration="360" />
   <frame tileid="400" duration="360" />
   <frame tileid="401" duration="360" />
   <frame tileid="402" duration="360" />
  </animation>
 </tile>
 <tile id="403">
  <animation>
   <frame tileid="403" duration="360" />
   <frame tileid="404" duration="360" />
   <frame tileid="405" duration="360" />
   <frame tileid="406" duration="360" />
  </animation>
 </tile>
 <tile id="407">
  <animation>
   <frame tileid="407" duration="360" />
   <frame tileid="408" duration="360" />
   <frame tileid="409" duration="360" />
   <frame tileid="410" duration="360" />
  </animation>
 </tile>
 <tile id="411">
  <animation>
   <frame tileid="411" duration="360" />
   <frame tileid="412" duration="360" />
   <frame tileid="413" duration="360" />
   <frame tileid="414" duration="360" />
  </animation>
 </tile>
 <tile id="415">
  <animation>
   <frame tileid="415" duration="360" />
   <frame tileid="416" duration="360" />
   <frame tileid="417" duration="360" />
   <frame tileid="418" duration="360" />
  </animation>
 </tile>
 <tile id="419">
  <animation>
   <frame tileid="419" duration="360" />
   <frame tileid="420" duration="360" />
   <frame tileid="421" duration="360" />
   <frame tileid="420" duration="360" />
  </animation>
 </tile>
 <tile id="422">
  <animation>
   <frame tileid="422" duration="360" />
   <frame tileid="423" duration="360" />
   <frame tileid="424" duration="360" />
   <frame tileid="425" duration="360" />
  </animation>
 </tile>
 <tile id="426">
  <animation>
   <frame tileid="426" duration="360" />
   <frame tileid="427" duration="360" />
   <frame tileid="428" duration="360" />
   <frame tileid="429" duration="360" />
  </animation>
 </tile>
 <tile id="430">
  <animation>
   <frame tileid="430" duration="360" />
   <frame tileid="431" duration="360" />
   <frame tileid="432" duration="360" />
   <frame tileid="433" duration="360" />
  </animation>
 </tile>
 <tile id="434">
  <animation>
   <frame tileid="434" duration="360" />
   <frame tileid="435" duration="360" />
   <frame tileid="436" duration="360" />
   <frame tileid="437" duration="360" />
  </animation>
 </tile>
 <tile id="438">
  <animation>
   <frame tileid="438" duration="360" />
   <frame tileid="439" duration="360" />
   <frame tileid="440" duration="360" />
   <frame tileid="441" duration="360" />
  </animation>
 </tile>
 <tile id="442">
  <animation>
   <frame tileid="442" duration="360" />
   <frame tileid="443" duration="360" />
   <frame tileid="444" duration="360" />
   <frame tileid="445" duration="360" />
  </animation>
 </tile>
 <tile id="543">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="545">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="546">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="548">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="549">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="550">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="551">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="552">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="553">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="554">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="555">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="556">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="557">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="558">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="559">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="560">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="561">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="564">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="565">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="566">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="567">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="569">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="571">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="572">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="573">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="574">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="575">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="583">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="584">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="586">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="587">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="588">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="589">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="590">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="591">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="599">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="602">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="603">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="606">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="607">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="608">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="609">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="610">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="611">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="613">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="614">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="615">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="616">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="617">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="618">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="620">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="621">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="622">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="24" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="623">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="624">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="625">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="626">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="627">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="628">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="629">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="630">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="631">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="632">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="633">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="634">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="635">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="636">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="637">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="853">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="854">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="855">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="856">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="857">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="858">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="859">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="860">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="861">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="862">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="863">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="867">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="868">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="869">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="870">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="871">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="872">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="873">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="874">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="875">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="876">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="877">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="878">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="879">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="880">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="881">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="882">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="883">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="884">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="885">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="886">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="887">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="888">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="889">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="890">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="891">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="892">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="893">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="894">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="895">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="896">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="32" />
  </objectgroup>
 </tile>
 <tile id="897">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="898">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="899">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="900">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="901">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="902">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="903">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="904">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="905">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="906">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="907">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="913">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="914">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="915">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="916">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="917">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="918">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="919">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1081">
  <animation>
   <frame tileid="1081" duration="160" />
   <frame tileid="1082" duration="160" />
   <frame tileid="1083" duration="160" />
   <frame tileid="1084" duration="160" />
   <frame tileid="1085" duration="160" />
   <frame tileid="1082" duration="160" />
   <frame tileid="1083" duration="160" />
   <frame tileid="1084" duration="160" />
   <frame tileid="1085" duration="160" />
   <frame tileid="1082" duration="160" />
   <frame tileid="1083" duration="160" />
   <frame tileid="1084" duration="160" />
  </animation>
 </tile>
 <tile id="1086">
  <animation>
   <frame tileid="1086" duration="160" />
   <frame tileid="1087" duration="160" />
   <frame tileid="1088" duration="160" />
   <frame tileid="1089" duration="160" />
   <frame tileid="1090" duration="160" />
   <frame tileid="1087" duration="160" />
   <frame tileid="1088" duration="160" />
   <frame tileid="1089" duration="160" />
   <frame tileid="1090" duration="160" />
   <frame tileid="1087" duration="160" />
   <frame tileid="1088" duration="160" />
   <frame tileid="1089" duration="160" />
  </animation>
 </tile>
 <tile id="1091">
  <animation>
   <frame tileid="1091" duration="160" />
   <frame tileid="1092" duration="160" />
   <frame tileid="1093" duration="160" />
   <frame tileid="1094" duration="160" />
   <frame tileid="1095" duration="160" />
   <frame tileid="1096" duration="160" />
   <frame tileid="1097" duration="160" />
   <frame tileid="1098" duration="160" />
   <frame tileid="1099" duration="160" />
   <frame tileid="1100" duration="160" />
   <frame tileid="1101" duration="160" />
   <frame tileid="1102" duration="160" />
  </animation>
 </tile>
 <tile id="1103">
  <animation>
   <frame tileid="1103" duration="160" />
   <frame tileid="1104" duration="160" />
   <frame tileid="1105" duration="160" />
   <frame tileid="1106" duration="160" />
   <frame tileid="1107" duration="160" />
   <frame tileid="1108" duration="160" />
   <frame tileid="1109" duration="160" />
   <frame tileid="1110" duration="160" />
   <frame tileid="1111" duration="160" />
   <frame tileid="1112" duration="160" />
   <frame tileid="1113" duration="160" />
   <frame tileid="1114" duration="160" />
  </animation>
 </tile>
 <tile id="1115">
  <animation>
   <frame tileid="1115" duration="160" />
   <frame tileid="1116" duration="160" />
   <frame tileid="1117" duration="160" />
   <frame tileid="1118" duration="160" />
   <frame tileid="1119" duration="160" />
   <frame tileid="1120" duration="160" />
   <frame tileid="1121" duration="160" />
   <frame tileid="1122" duration="160" />
   <frame tileid="1123" duration="160" />
   <frame tileid="1124" duration="160" />
   <frame tileid="1125" duration="160" />
   <frame tileid="1126" duration="160" />
  </animation>
 </tile>
 <tile id="1127">
  <animation>
   <frame tileid="1127" duration="160" />
   <frame tileid="1128" duration="160" />
   <frame tileid="1129" duration="160" />
   <frame tileid="1130" duration="160" />
   <frame tileid="1131" duration="160" />
   <frame tileid="1132" duration="160" />
   <frame tileid="1133" duration="160" />
   <frame tileid="1134" duration="160" />
   <frame tileid="1135" duration="160" />
   <frame tileid="1136" duration="160" />
   <frame tileid="1137" duration="160" />
   <frame tileid="1138" duration="160" />
  </animation>
 </tile>
 <tile id="1139">
  <animation>
   <frame tileid="1139" duration="160" />
   <frame tileid="1140" duration="160" />
   <frame tileid="1141" duration="160" />
   <frame tileid="1142" duration="160" />
   <frame tileid="1143" duration="160" />
   <frame tileid="1144" duration="160" />
   <frame tileid="1145" duration="160" />
   <frame tileid="1146" duration="160" />
   <frame tileid="1147" duration="160" />
   <frame tileid="1148" duration="160" />
   <frame tileid="1149" duration="160" />
   <frame tileid="1150" duration="160" />
  </animation>
 </tile>
 <tile id="1151">
  <animation>
   <frame tileid="1151" duration="160" />
   <frame tileid="1152" duration="160" />
   <frame tileid="1153" duration="160" />
   <frame tileid="1154" duration="160" />
   <frame tileid="1155" duration="160" />
   <frame tileid="1156" duration="160" />
   <frame tileid="1157" duration="160" />
   <frame tileid="1158" duration="160" />
   <frame tileid="1159" duration="160" />
   <frame tileid="1160" duration="160" />
   <frame tileid="1161" duration="160" />
   <frame tileid="1162" duration="160" />
  </animation>
 </tile>
 <tile id="1163">
  <animation>
   <frame tileid="1163" duration="160" />
   <frame tileid="1164" duration="160" />
   <frame tileid="1165" duration="160" />
   <frame tileid="1166" duration="160" />
   <frame tileid="1167" duration="160" />
   <frame tileid="1168" duration="160" />
   <frame tileid="1169" duration="160" />
   <frame tileid="1170" duration="160" />
   <frame tileid="1171" duration="160" />
   <frame tileid="1172" duration="160" />
   <frame tileid="1173" duration="160" />
   <frame tileid="1174" duration="160" />
  </animation>
 </tile>
 <tile id="1175">
  <animation>
   <frame tileid="1175" duration="160" />
   <frame tileid="1176" duration="160" />
   <frame tileid="1177" duration="160" />
   <frame tileid="1178" duration="160" />
   <frame tileid="1179" duration="160" />
   <frame tileid="1180" duration="160" />
   <frame tileid="1181" duration="160" />
   <frame tileid="1182" duration="160" />
   <frame tileid="1183" duration="160" />
   <frame tileid="1184" duration="160" />
   <frame tileid="1185" duration="160" />
   <frame tileid="1186" duration="160" />
  </animation>
 </tile>
 <tile id="1187">
  <animation>
   <frame tileid="1187" duration="160" />
   <frame tileid="1188" duration="160" />
   <frame tileid="1189" duration="160" />
   <frame tileid="1190" duration="160" />
   <frame tileid="1191" duration="160" />
   <frame tileid="1192" duration="160" />
   <frame tileid="1193" duration="160" />
   <frame tileid="1194" duration="160" />
   <frame tileid="1195" duration="160" />
   <frame tileid="1196" duration="160" />
   <frame tileid="1197" duration="160" />
   <frame tileid="1198" duration="160" />
  </animation>
 </tile>
 <tile id="1199">
  <animation>
   <frame tileid="1199" duration="160" />
   <frame tileid="1200" duration="160" />
   <frame tileid="1201" duration="160" />
   <frame tileid="1202" duration="160" />
   <frame tileid="1203" duration="160" />
   <frame tileid="1204" duration="160" />
   <frame tileid="1205" duration="160" />
   <frame tileid="1206" duration="160" />
   <frame tileid="1207" duration="160" />
   <frame tileid="1208" duration="160" />
   <frame tileid="1209" duration="160" />
   <frame tileid="1210" duration="160" />
  </animation>
 </tile>
 <tile id="1211">
  <animation>
   <frame tileid="1211" duration="160" />
   <frame tileid="1212" duration="160" />
   <frame tileid="1213" duration="160" />
   <frame tileid="1214" duration="160" />
   <frame tileid="1215" duration="160" />
   <frame tileid="1216" duration="160" />
   <frame tileid="1217" duration="160" />
   <frame tileid="1218" duration="160" />
   <frame tileid="1219" duration="160" />
   <frame tileid="1220" duration="160" />
   <frame tileid="1221" duration="160" />
   <frame tileid="1222" duration="160" />
  </animation>
 </tile>
 <tile id="1223">
  <animation>
   <frame tileid="1223" duration="160" />
   <frame tileid="1224" duration="160" />
   <frame tileid="1225" duration="160" />
   <frame tileid="1226" duration="160" />
   <frame tileid="1227" duration="160" />
   <frame tileid="1228" duration="160" />
   <frame tileid="1229" duration="160" />
   <frame tileid="1230" duration="160" />
   <frame tileid="1231" duration="160" />
   <frame tileid="1232" duration="160" />
   <frame tileid="1233" duration="160" />
   <frame tileid="1234" duration="160" />
  </animation>
 </tile>
 <tile id="1310">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1311">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1312">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1313">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1314">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1315">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1316">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1317">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1318">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1319">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1320">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1321">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1322">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1323">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1324">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1325">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1326">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1327">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1328">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1329">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1330">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1331">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1332">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1334">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1335">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1336">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1337">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1338">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1339">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1340">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1341">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1342">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1343">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1344">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1345">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1346">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1347">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1348">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1349">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="1350">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="16" y="8" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="1351">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1352">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1353">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1354">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1355">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1356">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1357">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1358">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1359">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1360">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1361">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1362">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1363">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1364">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1365">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1366">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1367">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1368">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1369">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1370">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1371">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1372">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1373">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1374">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1375">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1377">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1378">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1380">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1381">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1382">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="32" />
  </objectgroup>
 </tile>
 <tile id="1385">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="32" />
  </objectgroup>
 </tile>
 <tile id="1386">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="32" />
  </objectgroup>
 </tile>
 <tile id="1387">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="32" />
  </objectgroup>
 </tile>
 <tile id="1388">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="32" />
  </objectgroup>
 </tile>
 <tile id="1389">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="32" />
  </objectgroup>
 </tile>
 <tile id="1390">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="32" />
  </objectgroup>
 </tile>
 <tile id="1391">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="32" />
  </objectgroup>
 </tile>
 <tile id="1392">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="24" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1395">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="24" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1396">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1397">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1398">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1399">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1400">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1401">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1601">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1602">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1603">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1604">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1605">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1606">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1607">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1608">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1609">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1610">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1611">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1612">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1613">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1614">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1615">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1616">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1617">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1618">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1619">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1620">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1621">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1622">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1623">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1624">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1626">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1627">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1628">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1629">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1630">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1631">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1632">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1633">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1634">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1635">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1636">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1637">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1638">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1639">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1640">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1641">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1642">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1643">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1644">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1645">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1646">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1647">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1648">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1649">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1650">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1651">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1652">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1653">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1654">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1655">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1656">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1657">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1658">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1659">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1660">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1661">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1662">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1663">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1664">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1665">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1666">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1667">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1668">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1669">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1670">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1671">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1672">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1673">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1674">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1675">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1676">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1677">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1678">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1679">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1680">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1681">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1682">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1683">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1684">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1685">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1686">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1687">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1688">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1689">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1690">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1691">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1692">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1693">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1694">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1695">
  <objectgroup draworder="index">
   <object id="1" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1696">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1697">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1698">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1699">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1700">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1701">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1702">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
